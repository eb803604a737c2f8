import { type Card, handRank, RANKS } from '#libs/holdem';
import { ranksOf } from './ranks.js';

const TEN = RANKS.indexOf('T');
const FIVE_CARD_HANDS = ['straight', 'flush', 'full-house', 'straight-flush'];
const PAIR_NAMES = ['top pair', 'second pair'];

/** What the two cards make, as a player would say it. */
export function handClass(holeCards: readonly Card[], board: readonly Card[]): string {
  if (board.length === 0) return startingHand(holeCards);
  const made = handRank([...holeCards, ...board]);
  const ofBoard = handRank(board);
  const name = made.category.replaceAll('-', ' ');
  if (made.category === 'high-card') return `no pair, ${RANKS[ranksOf(holeCards)[0]!]!} high`;
  if (made.strength === ofBoard.strength) return `${name}, playing the board`;

  const [high, low] = ranksOf(holeCards) as [number, number];
  const boardRanks = [...new Set(ranksOf(board))];
  const hits = [high, low].filter((rank) => boardRanks.includes(rank));
  if (made.category === ofBoard.category) {
    const isKickerOnly =
      pairedRanks([...holeCards, ...board]) === pairedRanks(board) &&
      !FIVE_CARD_HANDS.includes(made.category);
    return isKickerOnly
      ? `${name} on the board, ${RANKS[high]!} high in hand`
      : `${name}, above the board's own`;
  }
  if (made.category === 'three-of-a-kind') return high === low ? 'set' : 'trips';
  if (made.category === 'pair') return pairClass(high, low, boardRanks);
  if (made.category === 'two-pair' && hits.length < 2)
    return `${pairClass(high, low, boardRanks)}, on a paired board`;
  return name;
}

/** The two highest ranks that repeat, as text to compare. */
function pairedRanks(cards: readonly Card[]): string {
  const repeats = ranksOf(cards).filter((rank, index, ranks) => rank === ranks[index - 1]);
  return repeats.slice(0, 2).join();
}

function startingHand(holeCards: readonly Card[]): string {
  const [high, low] = ranksOf(holeCards) as [number, number];
  const ranks = RANKS[high]! + RANKS[low]!;
  if (high === low) return `${ranks}: pocket pair`;
  const suited = holeCards[0]![1] === holeCards[1]![1];
  const traits = [suited ? 'suited' : 'offsuit'];
  if (low >= TEN) traits.push('broadway');
  if (high - low === 1) traits.push('connected');
  return `${ranks}${suited ? 's' : 'o'}: ${traits.join(', ')}`;
}

function pairClass(high: number, low: number, boardRanks: readonly number[]): string {
  if (high === low) {
    const above = boardRanks.filter((rank) => rank > high).length;
    return above === 0 ? 'overpair' : `pocket pair below ${above} of the board's ranks`;
  }
  const [paired, kicker] = boardRanks.includes(high) ? [high, low] : [low, high];
  return `${PAIR_NAMES[boardRanks.indexOf(paired)] ?? 'low pair'}, ${RANKS[kicker]!} kicker`;
}
