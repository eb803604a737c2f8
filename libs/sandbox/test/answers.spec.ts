import { runInThisContext } from 'node:vm';
import { CALL, useSandbox } from './built-sandbox.js';
import { MODERN_AGENT, WAYS_TO_EXPORT } from './sources.js';

const { decide, run, valueOf } = useSandbox();

describe("an agent's answer", () => {
  it.each(WAYS_TO_EXPORT)('comes from %s', async (source) => {
    expect((await decide(source)).answer).toEqual(CALL);
  });

  it('comes from modern JavaScript, also with a byte-order mark and CRLF', async () => {
    for (const source of [MODERN_AGENT, `\uFEFF${MODERN_AGENT.replaceAll('\n', '\r\n')}`]) {
      expect((await decide(source)).answer).toEqual({ action: 'raise', amount: 1013 });
    }
  });

  it('may use structuredClone, which copies as it does in Node.js', async () => {
    const probe = `(() => {
      const shared = { cards: ['As'] };
      const original = { shared, again: shared, map: new Map([[1, shared]]), set: new Set([shared]), when: new Date(5),
        table: new Uint8Array([1, 2]), byName: JSON.parse('{"__proto__": 1}'), nothing: null };
      original.loop = original;
      const copy = structuredClone(original);
      shared.cards.push('Kd'); original.table[0] = 9; original.when.setTime(6);
      const same = [copy.again, copy.map.get(1), ...copy.set].map((each) => each === copy.shared);
      return [copy.shared, same, copy.loop === copy, +copy.when, [...copy.table], Object.keys(copy.byName), copy.nothing];
    })()`;
    expect(JSON.stringify(await valueOf(probe))).toBe(JSON.stringify(runInThisContext(probe)));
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
