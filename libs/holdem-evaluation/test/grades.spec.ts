import { codeOf, DECK, shareBeaten, splitCards } from '#libs/holdem';
import { Seed, shuffled } from '#libs/seeded-random';
import { gradeHoldings } from '../score/grades.js';
import { rankStandingsOn, shareOfRanks } from '../score/rank-standings.js';

describe('a grade', () => {
  it.each([
    ['3c2d', 'Kh9s7d', 0],
    ['AcKd', 'Kh9s7d', 7],
    ['KcKd', 'Kh9s7d', 9],
    ['KcKd', 'Kh9h7h2h', 3],
    ['Ah3d', 'Kh9h7h2h', 9],
    ['5h4h', 'Kh9h7d', 10],
    ['5h4h', 'Kh9h7dQcJs', 0],
  ])('of %s on %s is %i', (holding, board, grade) => {
    const grades = [];
    gradeHoldings([splitCards(holding).map(codeOf)], splitCards(board).map(codeOf), grades);
    expect(grades).toEqual([grade]);
  });

  it('rests on a share that is near the exact one wherever no flush is possible', () => {
    const random = Seed.from('standings').stream();
    const deals = Array.from({ length: 300 }, (_, deal) => shuffled(DECK, random).slice(0, 5 + (deal % 3)));
    const gaps = deals
      .filter(([, , ...board]) =>
        [...'cdhs'].every((suit) => board.filter((card) => card[1] === suit).length < 3),
      )
      .map(([first, second, ...board]) => {
        const share = shareOfRanks(rankStandingsOn(board.map(codeOf)), codeOf(first), codeOf(second));
        return Math.abs(share - shareBeaten([first, second], board));
      });
    expect(gaps.length).toBeGreaterThan(200);
    expect(gaps.filter((gap) => gap > 0.05).length).toBeLessThan(gaps.length / 20);
  });
});
