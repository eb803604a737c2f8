import { poker } from '#libs/holdem-game';
import { HostedCode } from '#libs/players';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { agentThat } from '../../sandbox/test/sandboxes.js';
import { POKER_VIEW, seatOf } from './code-seat.js';

const LIMITS = { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs: 100, clockIncrementMs: 10 };

/** The faults of a seat whose decisions take the times given. */
async function faultsAfter(times) {
  const reply = {
    outcome: { type: 'answered', answer: { action: 'call' } },
    logs: [],
    runningMs: 0,
    loadingMs: 0,
  };
  const replies = times.map((spent) => ({ ...reply, ...spent }));
  const code = new HostedCode(poker, { run: () => replies.shift() }, LIMITS, false);
  const faults = [];
  while (faults.length < times.length)
    faults.push((await code.step(POKER_VIEW, [1, 2, 3, 4])).choice.fault?.kind ?? '');
  return faults;
}

describe("an episode's clock", () => {
  it('lets code think for its increment for ever', async () => {
    expect(new Set(await faultsAfter(Array(100).fill({ runningMs: 10 })))).toEqual(new Set(['']));
  });

  it.each([{ runningMs: 50 }, { sleptMs: 50 }])('runs out on decisions of %j', async (spent) => {
    expect(await faultsAfter(Array(4).fill(spent))).toEqual(['', '', 'timeout', 'sat-out']);
  });

  it('counts loading only after the first time', async () => {
    expect(await faultsAfter([{ loadingMs: 5000 }, {}, { loadingMs: 200 }])).toEqual(['', '', 'timeout']);
  });

  it('gives a loop one timeout, and no second chance', async () => {
    const seat = seatOf(agentThat('if (view.loops) for (;;);'), { limits: LIMITS });
    expect((await seat.decide({ view: { loops: true } })).fault.message).toContain('ran out of time');
    expect((await seat.decide()).fault.kind).toBe('sat-out');
    await seat.close();
  });
});
