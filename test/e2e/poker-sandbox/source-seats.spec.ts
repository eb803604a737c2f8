import { readFileSync } from 'node:fs';
import { useSharedArena } from '../../harness/use-arena.js';
import {
  agentThat,
  CALLER,
  cardsIn,
  cardsOpenTo,
  CHECK_OR_CALL,
  requestMatch,
  playMatch,
  printed,
  startMatch,
} from './driver.js';

const arena = useSharedArena();

const [, MANUAL_AGENT] = /```js\n([^]+?)```/.exec(readFileSync('docs/sandbox.md', 'utf8'));

const MODERN = `// No fetch, process or setTimeout here: only the words.
class Tally {
  static #groups = Object.groupBy([1, 2, 3], (n) => (n % 2 ? 'odd' : 'even'));
  static get odd() { return Tally.#groups.odd.toReversed().at(0); }
}
const self = await Promise.resolve(\`two
lines\`);
export const decide = async (view, { memory }) => {
  memory.é ??= "\\0\\ud800";
  console.log(Tally.odd, 2n ** 70n, self, view.nothing?.at(0) ?? /(?<word>\\p{L}+)/u.exec('é!').groups.word, memory.é.length);
  return ${CHECK_OR_CALL};
};`;

describe('creating a match with source', () => {
  it.each([
    ['export function decide() {\r\n  return {;\r\n}', 'syntax', 2, 11],
    ['\uFEFFexport function play() {}', 'missing-decide', 1, 1],
    ['', 'missing-decide', 1, 1],
    ['import fs from "node:fs";\nexport function decide() {}', 'import', 1, 1],
    ['export function decide() {\n  fetch("/");\n}', 'network', 2, 3],
  ])('refuses %j with the place', async (source, problem, line, column) => {
    const { status, body } = await requestMatch(arena, [CALLER, { source }]);
    expect(status).toBe(400);
    expect(body).toMatchObject({ code: 'INVALID_SOURCE', player: 'players[1]', problem, line, column });
    expect(body.error).toContain(`line ${line}, column ${column}`);
  });

  it('checks a source of the greatest length to its end', async () => {
    const sourceEnding = (end) =>
      `${'// comment\n'.repeat(5000)}${agentThat('')}`.padEnd(65_536 - end.length) + end;
    expect((await requestMatch(arena, [{ source: sourceEnding('\nprocess') }, CALLER])).body).toMatchObject({
      line: 5003,
      column: 1,
    });
    expect(
      (await requestMatch(arena, Array(9).fill({ source: sourceEnding('') }), { autoRun: false })).status,
    ).toBe(201);
  });

  it.each([{ decideTimeoutMs: 99 }, { llmMaxCalls: 201 }, { logMaxLines: 1.5 }])(
    'refuses the limit %j',
    async (agentLimits) => {
      const { status, body } = await requestMatch(arena, [{ source: MODERN }, CALLER], { agentLimits });
      expect([status, body.error]).toEqual([400, expect.stringContaining(Object.keys(agentLimits)[0])]);
    },
  );

  it.each([
    ['as it is', MODERN],
    ['with a byte-order mark and CRLF', `\uFEFF${MODERN.replaceAll('\n', '\r\n')}`],
  ])('accepts modern JavaScript %s', async (_, source) => {
    const match = await playMatch(arena, [{ source }, CALLER], { maxHands: 1 });
    expect(match.seats[0].kind).toBe('sandbox');
    expect(printed(await match.logs(0))).toEqual(Array(4).fill('3 1180591620717411303424 two\nlines é 2'));
  });
});

describe('a source seat', () => {
  it("plays the manual's example without a fault", async () => {
    const match = await playMatch(arena, [{ source: MANUAL_AGENT }, { policy: 'random' }, CALLER], {
      maxHands: 20,
      rebuyOnBust: true,
    });
    const { faults, decisions } = await match.logs(0);
    expect(faults).toEqual({});
    expect(decisions).toBeGreaterThan(10);
  });

  it('plays the same match for the same seed, in slices or step by step', async () => {
    const counter = 'const counter = new (class { #turns = 0; next() { return ++this.#turns; } })();';
    const source =
      counter +
      agentThat(`
      const turn = (tools.memory.turn = (tools.memory.turn ?? 0) + 1);
      if (counter.next() !== turn) throw new Error('A variable was lost.');
      const roll = Math.random() * tools.equity(view.holeCards, view.board);
      console.log(turn, roll, Date.now());
      const raise = view.legalActions.find(({ min }) => min);
      if (raise && roll > 0.4) return { action: raise.action, amount: Math.min(raise.min + turn, raise.max) };`);
    const players = [
      { name: 'same-a', source },
      { name: 'same-b', source },
    ];
    const recordOf = async (match) => [
      (await match.replay()).hands,
      printed(await match.logs(0)),
      printed(await match.logs(1)),
    ];

    const whole = await recordOf(await playMatch(arena, players, { seed: 'one' }));
    const stepped = await startMatch(arena, players, { seed: 'one', autoRun: false });
    while ((await stepped.read()).status === 'running') await stepped.auto(3);

    expect(await recordOf(stepped)).toEqual(whole);
    expect(whole[1].map((line) => parseInt(line))).toEqual(whole[1].map((_, index) => index + 1));
    expect(whole[1].length).toBeGreaterThan(4);
    expect(await recordOf(await playMatch(arena, players, { seed: 'two' }))).not.toEqual(whole);
  });

  it('is given no card, seed or key that it may not see, and only its key opens its log', async () => {
    const seed = 'a-seed-to-keep-secret';
    const source = agentThat(`
      console.log({ view, memory: tools.memory });
      if (view.street === 'turn' && (view.handNumber + view.seat) % 3 === 0) return { action: 'fold' };`);
    const agentLimits = { logMaxLineLength: 4000 };
    const match = await playMatch(arena, [{ source }, { source }, { source }], {
      seed,
      maxHands: 4,
      agentLimits,
    });
    const replay = await match.replay();

    for (const seat of [0, 1, 2]) {
      const lines = printed(await match.logs(seat));
      expect(lines.length).toBeGreaterThan(8);
      for (const line of lines) {
        const { view } = JSON.parse(line);
        expect(cardsIn(line)).toEqual(expect.arrayContaining(view.holeCards));
        expect(cardsOpenTo(seat, view, replay)).toEqual(expect.arrayContaining(cardsIn(line)));
        for (const secret of [seed, ...match.seatKeys]) expect(line).not.toContain(secret);
      }
    }
    for (const seatKey of [undefined, match.seatKeys[1]]) {
      expect((await arena.get(`${match.path}/logs`, { query: { seat: 0, seatKey } })).status).toBe(401);
    }
    expect(arena.logs()).not.toMatch(/holeCards|a-seed-to-keep-secret/);
  });
});

describe('an arena with no model provider', () => {
  it('says so, and refuses presets and the llm showcase', async () => {
    expect((await arena.get('/api/showcase')).body).toMatchObject({ available: false, provider: null });
    for (const { status, body } of [
      await requestMatch(arena, [{ preset: 'llm-strategist' }, CALLER]),
      await arena.post('/api/showcase', { mode: 'llm' }),
    ]) {
      expect([status, body.code]).toEqual([503, 'NO_MODEL_PROVIDER']);
    }
  });
});
