import { DEFAULT_STAKES, Table, VERBS } from '#libs/holdem';
import { pick } from '#libs/seeded-random';
import { run } from '../../players/test/code-seat.js';
import { poker } from '../index.js';

const configOf = (stacks) => ({
  ...DEFAULT_STAKES,
  names: stacks.map(String),
  seed: 'legal',
  scenario: { stacks },
  startingStack: 110,
  maxHands: 40,
  rebuyOnBust: true,
});

describe("an agent's answer", () => {
  it('is refused when illegal, with the choices that it had', () => {
    const view = Table.open(configOf([500, 500])).turnView();
    expect(poker.read({ action: 'raise', amount: 21 }, view)).toEqual({
      fault: {
        kind: 'illegal',
        message: '"raise 21" is not legal here. The choices were: fold, call, raise from 40 to 500, allin.',
      },
    });
  });

  it('always becomes a move that the rules accept, and is no fault when they accept it as it is', () => {
    const config = configOf([25, 70, 300, 1000]);
    const table = Table.open(config);
    const answers = VERBS.flatMap((action) =>
      ['bet', 'raise'].includes(action)
        ? [1, 40, 110, 300].map((amount) => ({ action, amount }))
        : [{ action }],
    );
    const seen = { faults: 0, turnedIntoCalls: 0 };
    while (table.status === 'running') {
      if (table.toAct === null) {
        table.settleForcedHand();
        continue;
      }
      const view = table.turnView();
      const accepts = (move) => Table.restore(config, table.snapshot()).act(view.seat, move).ok;
      for (const answer of answers) {
        const { action: move = poker.fallback(view), fault } = poker.read(answer, view);
        expect(accepts(move)).toBe(true);
        if (fault) expect(accepts(answer)).toBe(false);
        if (fault) seen.faults++;
        else if (move.action !== answer.action) seen.turnedIntoCalls++;
      }
      const { action, min } = pick(view.legalActions, table.decisionRandom());
      table.act(view.seat, { action, amount: min });
    }
    expect(Math.min(seen.faults, seen.turnedIntoCalls)).toBeGreaterThan(20);
  });

  it('keeps only the action, and the amount of a bet or raise', async () => {
    expect((await run('return { action: "call", amount: 0.5 }')).action).toEqual({ action: 'call' });
    expect((await run('return { action: "raise", amount: view.pot, min: 1 }')).action).toEqual({
      action: 'raise',
      amount: 160,
    });
  });

  it.each([
    ['undefined', 'not nothing'],
    ['"call"', 'not "call"'],
    ['() => {}', 'not nothing'],
    ['[]', 'not []'],
    ['{}', 'one of fold, check'],
    ['{ action: "CALL" }', 'not "CALL"'],
    ['{ action: "x".repeat(1e5) }', 'not "xxx'],
    ['{ action: "raise" }', 'not nothing'],
    ['{ action: "raise", amount: 40.5 }', 'not 40.5'],
    ['{ action: "raise", amount: -1 }', 'not -1'],
    ['{ action: "raise", amount: NaN }', 'NaN'],
    ['{ action: "raise", amount: 1e300 }', 'not 1e+300'],
    ['{ action: "raise", amount: "40" }', 'not "40"'],
    ['{ action: "raise", amount: 40n }', 'plain JSON'],
  ])('is malformed when it is %s', async (answer, explanation) => {
    const { fault } = await run(`return ${answer}`);
    expect(fault).toEqual({ kind: 'malformed', message: expect.stringContaining(explanation) });
    expect(fault.message.length).toBeLessThan(200);
  });
});
