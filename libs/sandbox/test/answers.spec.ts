import { runInThisContext } from 'node:vm';
import { CALL, decide, run, valueOf } from './sandboxes.js';
import { MODERN_AGENT, WAYS_TO_EXPORT } from './sources.js';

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

  it("holds only the game's fields, so the others need not be JSON", async () => {
    expect((await run('return { action: "call", why: 1n }')).answer).toEqual(CALL);
  });

  it.each(['{ amount: 40n }', '{ action: "x".repeat(1e6) }'])(
    'is malformed when it is %s',
    async (answer) => {
      expect((await run(`return ${answer}`)).fault.kind).toBe('malformed');
    },
  );

  it('comes from TypeScript, whose errors keep their lines', async () => {
    const source = `interface View {
        pot: number;
      }
      enum Verb { Call = 'call' }
      class Bot { constructor(private readonly verb: Verb) {} play() { return { action: this.verb }; } }
      export function decide(view: View) {
        if (view.pot === 0) throw new Error('empty' as string);
        return new Bot(Verb.Call).play() satisfies object;
      }`;
    expect((await decide(source)).answer).toEqual(CALL);
    expect((await decide(source, { view: { pot: 0 } })).fault).toMatchObject({ kind: 'error', line: 7 });
  });
});
