import { DEFAULT_STAKES, Table, VERBS } from '#libs/holdem';
import { pick } from '#libs/seeded-random';
import { legalMove } from '../legal-move.js';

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
  it('is checked or folded when illegal, with the choices that it had', () => {
    const view = Table.open(configOf([500, 500])).turnView();
    expect(legalMove({ answer: { action: 'raise', amount: 21 } }, view)).toEqual({
      move: { action: 'fold' },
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
        const { move, fault } = legalMove({ answer }, view);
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
});
