import { type Card, handRank, RANKS } from '#libs/holdem';
import { mostOfOneSuit, ranksOf, STRAIGHTS } from './ranks.js';

/** These descriptions are indexed by the most board cards of one suit, and by the most that fit one straight. */
const FLUSH_TRAITS = [
  '',
  'rainbow',
  'flush draw possible',
  'flush possible',
  'four to a flush',
  'flush on board',
];
const STRAIGHT_TRAITS = [
  '',
  '',
  'straight draw possible',
  'straight possible',
  'four to a straight',
  'straight on board',
];

export function boardTexture(board: readonly Card[]): string[] {
  if (board.length === 0) return [];
  const ranks = ranksOf(board);
  const connected = Math.max(...STRAIGHTS.map((run) => run.filter((rank) => ranks.includes(rank)).length));
  const isRiver = board.length === 5;
  return [
    `${RANKS[ranks[0]!]!} high`,
    new Set(ranks).size === board.length
      ? 'unpaired'
      : `${handRank(board).category.replaceAll('-', ' ')} on board`,
    FLUSH_TRAITS[mostOfOneSuit(board)]!,
    STRAIGHT_TRAITS[connected]!,
  ].filter((trait) => trait !== '' && !(isRiver && trait.includes('draw')));
}
