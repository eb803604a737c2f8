import { CALL, useSandbox } from './built-sandbox.js';
import { MODERN_AGENT, WAYS_TO_EXPORT } from './sources.js';

const { decide, run } = useSandbox();

describe("an agent's answer", () => {
  it.each(WAYS_TO_EXPORT)('comes from %s', async (source) => {
    expect((await decide(source)).answer).toEqual(CALL);
  });

  it('comes from modern JavaScript, also with a byte-order mark and CRLF', async () => {
    for (const source of [MODERN_AGENT, `\uFEFF${MODERN_AGENT.replaceAll('\n', '\r\n')}`]) {
      expect((await decide(source)).answer).toEqual({ action: 'raise', amount: 1013 });
    }
  });

  it('keeps only the action, and the amount of a bet or raise', async () => {
    expect((await run('return { action: "call", amount: 0.5, why: 1n }')).answer).toEqual(CALL);
    expect((await run('return { action: "bet", amount: view.pot, min: 1 }')).answer).toEqual({
      action: 'bet',
      amount: 160,
    });
  });

  it.each([
    ['undefined', 'not nothing'],
    ['"call"', 'not "call"'],
    ['() => {}', 'type function'],
    ['[]', 'one of fold, check'],
    ['{ action: "CALL" }', 'not "CALL"'],
    ['{ action: "x".repeat(1e6) }', 'not "xxx'],
    ['{ action: "raise" }', 'not nothing'],
    ['{ action: "raise", amount: 40.5 }', 'not 40.5'],
    ['{ action: "raise", amount: -1 }', 'not -1'],
    ['{ action: "raise", amount: NaN }', 'not NaN'],
    ['{ action: "raise", amount: 1e300 }', 'not 1e+300'],
    ['{ action: "raise", amount: "40" }', 'not "40"'],
    ['{ action: "raise", amount: 40n }', 'type bigint'],
  ])('is malformed when it is %s', async (answer, explanation) => {
    const { fault } = await run(`return ${answer}`);
    expect(fault).toEqual({ kind: 'malformed', message: expect.stringContaining(explanation) });
    expect(fault.message.length).toBeLessThan(200);
  });
});
