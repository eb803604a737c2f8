import { type Card, CATEGORIES, type Category, handRank } from '#libs/holdem';
import { ACE, ofSuit, ranksOf, STRAIGHTS } from './ranks.js';

const FLOP_CARDS = 3;
const TURN_CARDS = 4;

/** The draws that use a hole card and would improve the hand. There are none before the flop or on the river. */
export function draws(holeCards: readonly Card[], board: readonly Card[]): string[] {
  if (board.length !== FLOP_CARDS && board.length !== TURN_CARDS) return [];
  const { category } = handRank([...holeCards, ...board]);
  const isBelow = (other: Category) => CATEGORIES.indexOf(category) < CATEGORIES.indexOf(other);
  const hasOvercards = ranksOf(holeCards)[1]! > ranksOf(board)[0]!;
  return [
    ...(isBelow('flush') ? flushDraws(holeCards, board) : []),
    ...(isBelow('straight') ? straightDraws(holeCards, board) : []),
    ...(isBelow('pair') && hasOvercards ? ['two overcards'] : []),
  ];
}

function flushDraws(holeCards: readonly Card[], board: readonly Card[]): string[] {
  return [...new Set(holeCards.map((card) => card[1]!))].flatMap((suit) => {
    const own = ranksOf(ofSuit(holeCards, suit));
    const shared = ranksOf(ofSuit(board, suit));
    const missing = 5 - own.length - shared.length;
    if (missing === 2 && board.length === FLOP_CARDS) return ['backdoor flush draw'];
    if (missing !== 1) return [];
    let bestLeft = ACE;
    while (shared.includes(bestLeft)) bestLeft--;
    return [`${own[0] === bestLeft ? 'nut ' : ''}flush draw (9 outs)`];
  });
}

function straightDraws(holeCards: readonly Card[], board: readonly Card[]): string[] {
  const held = ranksOf([...holeCards, ...board]);
  const shared = ranksOf(board);
  const bestWith = (ranks: number[]) =>
    STRAIGHTS.findLastIndex((run) => run.every((rank) => ranks.includes(rank)));
  const outs = [...new Set(STRAIGHTS.flat())].filter(
    (rank) => bestWith([...held, rank]) > bestWith([...shared, rank]),
  );
  if (outs.length === 0) return [];
  return [`${outs.length === 1 ? 'gutshot' : 'two-way'} straight draw (${outs.length * 4} outs)`];
}
