import { Seed } from '#libs/seeded-random';
// A worker thread can only run built JavaScript.
import { DEFAULT_AGENT_LIMITS, NEW_SEAT_STATE, Sandbox } from '../../../dist/libs/sandbox/index.js';

export { DEFAULT_AGENT_LIMITS, NEW_SEAT_STATE, Sandbox };

export const VIEW = { seat: 1, holeCards: ['As', 'Kd'], board: ['Ts', '7h', 'Jh'], pot: 160 };
export const CALL = { action: 'call' };
export const SHORT_CLOCK = { decideTimeoutMs: 300 };

/** An agent whose body starts on line 1, and which calls unless that returns. */
export const agentThat = (body) =>
  `export async function decide(view, tools) { ${body}\n;return { action: 'call' }; }`;

export const decideIn = (sandbox, source, { limits = {}, key = 0, owner = undefined, ...turn } = {}) =>
  sandbox
    .agent(source, { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs: 20_000, ...limits }, owner)
    .decide({ view: VIEW, state: NEW_SEAT_STATE, random: Seed.from('test').stream(key), ...turn });

/** A sandbox that closes with the test file. */
export function useSandbox(options = {}) {
  const sandbox = new Sandbox(options);
  afterAll(() => sandbox.close());
  const decide = (source, turn = {}) => decideIn(sandbox, source, turn);
  const run = (body, turn = {}) => decide(agentThat(body), turn);
  const valueOf = async (expression, turn = {}) => {
    const { fault, state } = await run(`tools.memory.value = ${expression}`, turn);
    expect(fault).toBeUndefined();
    return JSON.parse(state.memory).value;
  };
  return { decide, run, valueOf };
}
