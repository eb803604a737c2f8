import { execFileSync } from 'node:child_process';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { agentThat, STUCK } from '../../sandbox/test/sandboxes.js';

// A worker thread can only run built JavaScript, so the block is played in a process of its own.
const SCRIPT = `
  import { Host, playOnThread } from '#libs/blocks';
  import { poker } from '#libs/holdem-game';
  import { Threads } from '#libs/threads';
  const rounds = [{ first: 1, count: 4, seatings: [[0, 1]] }];
  const block = { game: 'poker', seed: 's', rulesVersion: poker.rulesVersion, settings: poker.defaultSettings, players: [0, 1], ranked: 0, rounds };
  const threads = new Threads({ yields: false });
  let chargedMs = 0;
  const host = new Host(poker, { report: ({ runningMs }) => void (chargedMs += runningMs) });
  const { summary } = await playOnThread(threads, { caller: 'test' }, { block, ...JSON.parse(process.argv[1]) }, host);
  await threads.close();
  console.log(JSON.stringify({ conduct: summary.conduct, chargedMs }));`;

/** Two agents play four hands. Each counts its decisions in `count`, and checks or calls after its body. */
function play(bodies, decideTimeoutMs) {
  const answer = 'return view.legalActions.find(({ action }) => /check|call/.test(action))';
  const specs = bodies.map((body) => ({
    source: `let count = 0; ${agentThat(`count++; ${body}; ${answer}`)}`,
  }));
  const order = JSON.stringify({ specs, terms: { limits: { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs } } });
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT, order], { timeout: 80_000 }),
  );
}

describe('an episode on a thread', () => {
  it('goes on when a built-in function never returns, and only that decision is lost', () => {
    const stuckOnce = `if (view.handNumber === 2 && view.street === 'flop') ${STUCK}`;
    const { conduct, chargedMs } = play([`${stuckOnce}; console.log(count)`, 'console.log(count)'], 200);
    const counts = (first, last) =>
      Array.from({ length: last - first + 1 }, (_, index) => `${first + index}`);
    expect(conduct.map(({ faults, logs }) => [faults, logs.map(({ text }) => text)])).toEqual([
      [{ timeout: 1 }, [...counts(1, 5), ...counts(1, 10)]],
      [{}, counts(1, 16)],
    ]);
    expect(chargedMs).toBeGreaterThan(200);
  });

  it("meets the sandbox's stack cap before the thread's own, also inside a built-in function", () => {
    const proxies = 'let proxy = {}; for (let i = 0; i < 5e4; i++) proxy = new Proxy(proxy, {}); proxy.x';
    const { conduct } = play(
      ['JSON.parse("[".repeat(1e6))', proxies].map((body) => `if (count === 1) { ${body} }`),
      3000,
    );
    expect(conduct.map(({ faults }) => faults)).toEqual([{ stack: 1 }, { stack: 1 }]);
  });
});
