import { HostedCode, NEW_CODE_STATE, randomKeyOf, termsFor } from '#libs/players';
import { poker } from '#libs/holdem-game';
import { DEFAULT_AGENT_LIMITS, JavaScriptSandbox } from '#libs/sandbox';
import { Seed } from '#libs/seeded-random';
import { agentThat, VIEW } from '../../sandbox/test/sandboxes.js';

export const POKER_VIEW = {
  ...VIEW,
  legalActions: [{ action: 'fold' }, { action: 'call', amount: 20 }, { action: 'raise', min: 40, max: 2000 }],
};

/**
 * Code in a poker seat. `code` is JavaScript, or makes a sandbox from the terms. `askModel` answers a prompt of
 * `tools.llm`. A decision gives its choice, its logs and the seat's state as one object.
 */
export function seatOf(code, { limits: given = {}, state = NEW_CODE_STATE, askModel = undefined } = {}) {
  const limits = { ...DEFAULT_AGENT_LIMITS, ...given };
  const terms = termsFor(poker, limits);
  const sandbox = typeof code === 'string' ? new JavaScriptSandbox(code, terms) : code(terms);
  const hosted = new HostedCode(poker, sandbox, limits, askModel !== undefined, state);
  return {
    close: () => sandbox.close(),
    async decide({ view = {}, key = 0 } = {}) {
      const turn = [{ ...POKER_VIEW, ...view }, randomKeyOf(Seed.from('test').stream(key))];
      const logs = [];
      for (let replies; ; replies = await Promise.all(hosted.state.waiting.prompts.map(askModel))) {
        const step = await hosted.step(...turn, replies);
        logs.push(...step.logs);
        if (step.choice) return { ...step.choice, logs, runningMs: step.runningMs, state: hosted.state };
      }
    },
  };
}

/** The first decision of a new seat. */
export function decide(code, options = {}) {
  const seat = seatOf(code, options);
  return seat.decide(options).finally(seat.close);
}

export const run = (body, options = {}) => decide(agentThat(body), options);

export async function valueOf(expression, options = {}) {
  const { fault, state } = await run(`tools.memory.value = ${expression}`, options);
  expect(fault).toBeUndefined();
  return JSON.parse(state.memory).value;
}
