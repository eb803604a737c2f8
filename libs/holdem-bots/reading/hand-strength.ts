import { codeOf, rankOf, RANKS, shareBeaten, suitOf, type TurnView } from '#libs/holdem';
import { HAND_ORDER } from '../solved-tables.js';
import { HOLDINGS, HOLDINGS_BY_HAND, startingHandOf } from '../starting-hands.js';

const TOP_SHARES: number[] = [];
HAND_ORDER.reduce((better, hand) => {
  const holdings = HOLDINGS_BY_HAND[hand]!.length;
  TOP_SHARES[hand] = (better + holdings / 2) / HOLDINGS.length;
  return better + holdings;
}, 0);

const FLUSH_OUTS = 9;
const FIVE_IN_A_ROW = 0b11111;

export const startingHandIn = ({ holeCards }: TurnView): number =>
  startingHandOf([codeOf(holeCards[0]!), codeOf(holeCards[1]!)]);

/** The share of starting hands that are better: near 0 for aces, near 1 for three-deuce. */
export const topShare = (view: TurnView): number => TOP_SHARES[startingHandIn(view)]!;

/** After the flop: the chance of being ahead of this many random hands, as the board stands. */
export const chanceAhead = ({ holeCards, board }: TurnView, opponents: number): number =>
  shareBeaten(holeCards, board) ** opponents;

/** The chance that the next card makes a straight or flush which the board alone would not have. */
export function drawChance({ holeCards, board }: TurnView): number {
  if (board.length === 5) return 0;
  const shared = board.map(codeOf);
  const own = holeCards.map(codeOf);
  const all = [...own, ...shared];
  const hasFlushDraw = own.some((card) => all.filter((other) => suitOf(other) === suitOf(card)).length === 4);
  const straightRanks = ranksThatFill(rankSetOf(all), rankSetOf(shared));
  const outs = hasFlushDraw ? FLUSH_OUTS + 3 * straightRanks : 4 * straightRanks;
  return outs / (52 - all.length);
}

const rankSetOf = (codes: readonly number[]) => codes.reduce((ranks, code) => ranks | (1 << rankOf(code)), 0);

function ranksThatFill(ranks: number, boardRanks: number): number {
  if (hasStraight(ranks)) return 0;
  let count = 0;
  for (let rank = 0; rank < RANKS.length; rank++) {
    if (hasStraight(ranks | (1 << rank)) && !hasStraight(boardRanks | (1 << rank))) count++;
  }
  return count;
}

function hasStraight(ranks: number): boolean {
  let withLowAce = (ranks << 1) | (ranks >> (RANKS.length - 1));
  while (withLowAce > 0 && (withLowAce & FIVE_IN_A_ROW) !== FIVE_IN_A_ROW) withLowAce >>= 1;
  return withLowAce > 0;
}

/** Eight outs or more: an open-ended straight draw or a flush draw. */
export const STRONG_DRAW = 0.17;
