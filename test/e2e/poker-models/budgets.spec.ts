import { setTimeout as sleep } from 'node:timers/promises';
import { checkOrCall, useModelProvider } from '../../harness/model-provider.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { agentThat, CALLER, requestMatch, playMatch, startMatch } from '../poker-sandbox/driver.js';

const DAILY_CALLS = 30;
const CALLS_OF_ONE_CALLER = 10;
const PRESET_TABLE = [{ preset: 'llm-strategist' }, { preset: 'llm-strategist' }];

const provider = useModelProvider();
const arena = useOwnArena(() => ({
  apis: 1,
  workers: 2,
  settings: {
    ...provider.settings('anthropic'),
    RATE_LIMITS: 'on',
    LLM_DAILY_CALLS: String(DAILY_CALLS),
    LLM_CALLS_AT_ONCE: '4',
  },
}));

let thrifty;
let busy;

beforeAll(async () => {
  [thrifty, busy] = [await arena.register(), await arena.register()];
  const override = (code, { id }, max) =>
    arena.put(`/api/admin/quotas/${code}`, { caller: `agent:${id}`, max }, { key: arena.adminToken });
  await override('MODEL_CALLS', thrifty, CALLS_OF_ONE_CALLER);
  await override('SANDBOX_TIME', busy, 1);
  // Every process reads the overrides again within two seconds.
  await sleep(2500);
});

// Budgets start again on the hour, which must not happen in the middle of a test.
beforeEach(async () => {
  const msLeft = 3_600_000 - (Date.now() % 3_600_000);
  if (msLeft < 30_000) await sleep(msLeft);
  await arena.sql('DELETE FROM budget_spending');
});

/** Plays the matches until each has paused or ended, and gives the reasons. */
async function playUntilStopped(matches) {
  const advancing = matches.map((match) => match.auto());
  const reasonOf = ({ paused, endReason }) => paused?.reason ?? endReason;
  const reasons = await Promise.all(
    matches.map((match) => eventually(async () => reasonOf(await match.read()))),
  );
  await Promise.all([...matches.map((match) => match.abort()), ...advancing]);
  return reasons;
}

/** Four matches of 16 decisions race for the budget. */
async function race(key) {
  provider.answer = (asked) => sleep(20, checkOrCall(asked));
  const matches = [];
  while (matches.length < 4) matches.push(await startMatch(arena, PRESET_TABLE, { key }));
  expect(await playUntilStopped(matches)).toContain('budget');
  const reports = await Promise.all(matches.flatMap((match) => [match.logs(0), match.logs(1)]));
  return {
    calls: reports.reduce((sum, { model }) => sum + model.calls, 0),
    faultKinds: [...new Set(reports.flatMap(({ faults }) => Object.keys(faults)))],
  };
}

describe('the budgets that all workers share', () => {
  it("hold one caller to its model calls, and leave the others' alone", async () => {
    expect(await race(thrifty.key)).toEqual({ calls: CALLS_OF_ONE_CALLER, faultKinds: [] });
    expect(provider.requests).toHaveLength(CALLS_OF_ONE_CALLER);

    const { status, body, headers } = await requestMatch(arena, PRESET_TABLE, { key: thrifty.key });
    expect([status, body.code]).toEqual([429, 'MODEL_CALLS']);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    const other = await playMatch(arena, PRESET_TABLE, { maxHands: 1 });
    expect((await other.logs(0)).faults).toEqual({});
  });

  it("hold the arena to its day's model calls", async () => {
    expect(await race(busy.key)).toEqual({ calls: DAILY_CALLS, faultKinds: [] });
    expect(provider.requests).toHaveLength(DAILY_CALLS);

    const { status, body } = await requestMatch(arena, PRESET_TABLE);
    expect([status, body.code]).toEqual([503, 'MODEL_BUDGET_SPENT']);
    expect((await arena.get('/api/showcase')).body.available).toBe(false);
  });

  it.each([503, 400])('do not count a call that a provider turned away with %i', async (status) => {
    provider.answer = () => ({ status });
    await playUntilStopped([await startMatch(arena, PRESET_TABLE, { key: thrifty.key })]);
    expect(await arena.sql('SELECT spent::int FROM budget_spending')).toEqual([{ spent: 0 }, { spent: 0 }]);
  });

  it('count tools.llm against the address of a caller that has no key', async () => {
    await playMatch(arena, [{ source: agentThat('await tools.llm("Well?")') }, CALLER], { maxHands: 1 });
    const spending = await arena.sql(`SELECT spent::int FROM budget_spending WHERE budget = 'MODEL_CALLS'`);
    expect(spending).toEqual([{ spent: 4 }, { spent: 4 }]);
  });

  it("make a caller's matches wait once its sandbox time is spent, and lose no decision", async () => {
    const source = agentThat('if (view.handNumber === 1) for (;;);');
    const settings = { key: busy.key, agentLimits: { decideTimeoutMs: 1100 } };
    const match = await startMatch(arena, [{ source }, CALLER], settings);
    await eventually(async () => (await match.read()).handsPlayed === 1);

    const { status, body } = await requestMatch(arena, [{ source }, CALLER], settings);
    expect([status, body.code]).toEqual([429, 'SANDBOX_TIME']);
    await playMatch(arena, [{ source: agentThat('') }, CALLER], { key: thrifty.key });
    await eventually(async () => (await match.read()).paused);
    expect(await match.read()).toMatchObject({ status: 'running', paused: { reason: 'sandbox-time' } });

    await arena.sql('DELETE FROM budget_spending');
    expect((await match.ended()).paused).toBeNull();
    const { decisions, faults } = await match.logs(0);
    expect([decisions, faults]).toEqual([5, { timeout: 1 }]);
  });
});
