import { DEFAULT_AGENT_LIMITS, JavaScriptSandbox } from '#libs/sandbox';

export const VIEW = { seat: 1, holeCards: ['As', 'Kd'], board: ['Ts', '7h', 'Jh'], pot: 160 };
export const CALL = { action: 'call' };
export const SHORT_CLOCK = { decideTimeoutMs: 100 };
export const STUCK = 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)';

/** An agent whose body starts on line 1, and which calls unless that returns. */
export const agentThat = (body) =>
  `export async function decide(view, tools) { ${body}\n;return { action: 'call' }; }`;

export const termsWith = (limits = {}) => ({
  limits: { ...DEFAULT_AGENT_LIMITS, ...limits },
  tools: {},
  answerFields: ['action', 'amount', 'value'],
});

export const TURN = {
  view: VIEW,
  randomKey: [1, 2, 3, 4],
  memory: '{}',
  runningMs: 3000,
  logLines: 200,
  llmCalls: null,
};

/** A sandbox whose `decide` gives a reply and its outcome as one object. */
export function open(source, { limits = {}, saved = null } = {}) {
  const terms = termsWith(limits);
  const sandbox = new JavaScriptSandbox(source, terms, { saved });
  const decide = async (turn = {}) => {
    const { outcome, ...reply } = await sandbox.run({
      ...TURN,
      runningMs: terms.limits.decideTimeoutMs,
      ...turn,
    });
    return { ...reply, ...outcome };
  };
  return Object.assign(sandbox, { decide });
}

/** The first decision of a new sandbox. */
export function decide(source, { limits = {}, ...turn } = {}) {
  const sandbox = open(source, { limits });
  return sandbox.decide(turn).finally(() => sandbox.close());
}

export const run = (body, turn = {}) => decide(agentThat(body), turn);

export async function valueOf(expression, turn = {}) {
  const { fault, answer } = await run(`return { value: ${expression} }`, turn);
  expect(fault).toBeUndefined();
  return answer.value;
}
