import { splitCards } from '../cards/card.js';
import type { Deal } from '../cards/deal.js';
import { type Action, isAggressive, type Move } from '../hand/action.js';
import { Betting } from '../hand/betting.js';
import type { Opening } from '../hand/blinds.js';
import type { Hand } from '../hand/hand.js';
import { FIRST_RULES_VERSION } from '../rules.js';
import { type HandRecord, openingOf, recordHand } from './hand-record.js';

/** A stored format: only what the rules cannot work out again. A move is a raise's total, or one of the codes below. */
export type PackedHand = readonly [
  handNumber: number,
  button: number,
  smallBlind: number,
  bigBlind: number,
  ante: number,
  stacks: readonly number[],
  holeCards: readonly string[],
  board: string,
  moves: readonly number[],
];

const CHECK = 0;
const CALL = -1;
const FOLD = -2;

function packMove(action: Action): number {
  if (isAggressive(action)) return action.amount!;
  if (action.action === 'check') return CHECK;
  return action.action === 'call' ? CALL : FOLD;
}

function unpackMove(move: number): Move {
  if (move > 0) return { action: 'raise', amount: move };
  if (move === CHECK) return { action: 'check' };
  return { action: move === CALL ? 'call' : 'fold' };
}

function pack(handNumber: number, opening: Opening, deal: Deal, actions: readonly Action[]): PackedHand {
  const { button, blinds, stacks } = opening;
  const holeCards = deal.holeCards.map((cards) => (cards ? cards[0]! + cards[1]! : ''));
  const board = deal.board.join('');
  return [
    handNumber,
    button,
    blinds.small,
    blinds.big,
    blinds.ante,
    stacks,
    holeCards,
    board,
    actions.map(packMove),
  ];
}

export const packHand = ({ handNumber, betting, deal }: Hand): PackedHand =>
  pack(handNumber, betting.opening, deal, betting.actions);

export function packRecord(record: HandRecord): PackedHand {
  const deal = { holeCards: record.players.map(({ holeCards }) => holeCards), board: record.board };
  return pack(record.handNumber, openingOf(record), deal, record.actions);
}

export function unpackHand(packed: PackedHand, rulesVersion: number): Hand {
  const [handNumber, button, small, big, ante, stacks, holeCards, board, moves] = packed;
  const betting = new Betting({ rulesVersion, button, blinds: { small, big, ante }, stacks });
  for (const move of moves) {
    const refusal = betting.play(unpackMove(move));
    if (refusal) throw new Error(`Stored hand ${handNumber} breaks the rules. ${refusal.message}`);
  }
  const deal = {
    holeCards: holeCards.map((cards) => (cards ? splitCards(cards) : null)),
    board: splitCards(board),
  };
  return { handNumber, deal, betting };
}

/** A slice of finished hands as ASCII JSON for one row, some 70 bytes a hand heads-up. It holds every hole card. */
export function encodeHands(records: readonly HandRecord[]): string {
  const rulesVersion = records[0]?.rulesVersion ?? FIRST_RULES_VERSION;
  return JSON.stringify({ rulesVersion, hands: records.map(packRecord) });
}

/** The records of a slice, or of its hands from index `start` up to `end`. `names` is by seat. */
export function decodeHands(
  encoded: string,
  names: readonly string[],
  start?: number,
  end?: number,
): HandRecord[] {
  const { rulesVersion, hands } = JSON.parse(encoded) as { rulesVersion: number; hands: PackedHand[] };
  return hands.slice(start, end).map((packed) => recordHand(unpackHand(packed, rulesVersion), names));
}
