import { toPhh } from '#libs/holdem';
import { readPhh } from '../../libs/holdem/test/phh-reader.js';
import { replayRecorded } from '../../libs/holdem/test/replay-recorded.js';
import { realHands, refereeHands, withoutAllIn } from './recorded-hands.js';

describe('the real hands', () => {
  const hands = realHands();

  it('all 5,017 are played in the recorded order to the recorded stacks, to within a split chip', () => {
    expect(hands).toHaveLength(5017);
    const differences = hands.map((hand) =>
      Math.max(
        ...replayRecorded(hand).finalStacks.map((stack, seat) => Math.abs(stack - hand.finalStacks[seat])),
      ),
    );
    expect(differences.filter((chips) => chips !== 0)).toEqual([0.5, 0.5, 0.5, 0.5, 0.5]);
  });

  it('are exported as they were read', () => {
    for (const hand of hands) {
      const { record, finalStacks } = replayRecorded(hand);
      expect(readPhh(toPhh([record]))).toEqual([{ ...hand, id: '1', finalStacks }]);
    }
  });
});

describe('the referee hands', () => {
  const hands = refereeHands();

  it('all 5,000 offer the recorded seats the recorded actions and amounts, and end in the recorded stacks', () => {
    expect(hands).toHaveLength(5000);
    for (const hand of hands) {
      const { views, record, finalStacks } = replayRecorded(hand);
      expect({
        id: hand.id,
        turns: views.map((view) => [view.toAct, view.street, view.pot, withoutAllIn(view.legalActions)]),
        boardDealt: record.board.length,
        finalStacks,
      }).toEqual({
        id: hand.id,
        turns: hand.moves.map((move) => [move.seat, move.street, move.pot, move.legalActions]),
        boardDealt: hand.boardDealt,
        finalStacks: hand.finalStacks,
      });
    }
  });

  it('end in the same stacks when exported and played again', () => {
    for (const hand of hands) {
      const [exported] = readPhh(toPhh([replayRecorded(hand).record]));
      expect(replayRecorded(exported).finalStacks).toEqual(exported.finalStacks);
    }
  });
});
