import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_STAKES, Table } from '#libs/holdem';
import { DEFAULT_AGENT_LIMITS, Sandbox } from '../../../dist/libs/sandbox/index.js';
import { log } from '../../../src/platform/logging/log.js';
import { HostedSeats } from '../../../src/games/poker/hosted-seats/hosted-seats.js';
import { ModelCalls } from '../../../src/games/poker/model-seats/model-calls.js';
import { ModelSettings } from '../../../src/games/poker/model-seats/model-settings.js';
import { HANG, useModelProvider } from '../../harness/model-provider.js';

log.level = 'silent';

const provider = useModelProvider();
const sandbox = new Sandbox();
afterAll(() => sandbox.close());
afterEach(() => jest.restoreAllMocks());

const table = Table.open({ ...DEFAULT_STAKES, names: ['a', 'b'], seed: 'pausing' });
const decide = (seat) => seat.decide(table.turnView(), table.decisionRandom());

const ASKER = {
  source: `export async function decide(view, tools) {
    tools.memory.turns = (tools.memory.turns ?? 0) + 1;
    for (const prompt of ['a', 'b']) console.log(await tools.llm(prompt).catch(() => 'no reply'));
    return { action: 'call' };
  }`,
};

/** With no budgets, which need a database and have end-to-end tests. */
function pausingSeat(spec, limits = {}) {
  jest.replaceProperty(process, 'env', provider.settings());
  const calls = new ModelCalls(new ModelSettings(), { reserve: async () => ({ giveBack: async () => {} }) });
  return new HostedSeats(sandbox, { meterFor: () => undefined }, calls).open(spec, {
    caller: 'agent:1',
    limits: { ...DEFAULT_AGENT_LIMITS, ...limits },
    state: null,
  });
}

describe('a seat whose provider is in trouble', () => {
  it.each([
    ['a preset', { preset: 'llm-strategist' }],
    ['code that catches the failure', ASKER],
  ])('decides nothing as %s, and goes on as if it had not been asked', async (_, spec) => {
    const seat = pausingSeat(spec);
    provider.answer = () => ({ status: 503 });
    await expect(decide(seat)).rejects.toMatchObject({ reason: 'provider-error', retryAt: expect.any(Date) });
    expect(seat.state).toMatchObject({ decisions: 0, model: { calls: 1, failedCalls: 1 } });

    provider.answer = () => 'call';
    expect((await decide(seat)).move).toEqual({ action: 'call' });
    expect(seat.state.faults).toEqual({});
    if (spec === ASKER)
      expect(seat.state.agent).toMatchObject({ memory: '{"turns":1}', llmCalls: 2, logLines: 2 });
  });

  it("does not count the wait for other seats' calls against llmTimeoutMs", async () => {
    provider.answer = () => sleep(200, 'reply');
    const source = `export async function decide(view, tools) {
      console.log((await Promise.all([...'abcdef'].map((prompt) => tools.llm(prompt)))).length);
      return { action: 'call' };
    }`;
    expect((await decide(pausingSeat({ source }, { llmTimeoutMs: 1000 }))).logs).toMatchObject([
      { text: '6' },
    ]);
  });

  it("does not pause for the author's own llmTimeoutMs", async () => {
    provider.answer = () => HANG;
    const { logs } = await decide(pausingSeat(ASKER, { llmTimeoutMs: 100 }));
    expect(logs.map(({ text }) => text)).toEqual(['no reply', 'no reply']);
  });
});
