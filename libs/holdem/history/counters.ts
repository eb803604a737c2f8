import { isAggressive } from '../hand/action.js';
import { Betting } from '../hand/betting.js';
import { bigBlindSeat } from '../hand/blinds.js';
import { BOARD_CARDS } from '../hand/street.js';
import { type HandRecord, openingOf } from './hand-record.js';

/** What the statistics are made from. All are whole numbers but `netBigBlinds`, and all add up across matches. */
export const emptyCounters = () => ({
  hands: 0,
  netChips: 0,
  /** Each hand's result in that hand's big blinds. */
  netBigBlinds: 0,
  /** Hands in the big blind in which everyone else folded. */
  walks: 0,
  vpipHands: 0,
  pfrHands: 0,
  rfiRaises: 0,
  rfiChances: 0,
  threeBets: 0,
  threeBetChances: 0,
  foldsToThreeBet: 0,
  threeBetsFaced: 0,
  postflopBetsAndRaises: 0,
  postflopCalls: 0,
  postflopFolds: 0,
  flopsSeen: 0,
  flopsWon: 0,
  showdowns: 0,
  showdownsWon: 0,
});

export type Counters = ReturnType<typeof emptyCounters>;

export const COUNTER_NAMES = Object.keys(emptyCounters()) as readonly (keyof Counters)[];

/** Adds a hand to each seat's counters, in place. It reads only what is public. */
export function countHand(record: HandRecord, bySeat: readonly Counters[]): void {
  const afterPreflop = countPreflop(record, bySeat);
  countPostflop(record, bySeat);
  const flopDealt = record.board.length >= BOARD_CARDS.flop;
  for (const { seat, startingStack, finalStack, won, shown } of record.players) {
    if (startingStack === 0) continue;
    const counters = bySeat[seat]!;
    counters.hands++;
    counters.netChips += finalStack - startingStack;
    counters.netBigBlinds += (finalStack - startingStack) / record.blinds.big;
    if (flopDealt && afterPreflop.seats[seat]!.inHand) {
      counters.flopsSeen++;
      if (won > 0) counters.flopsWon++;
    }
    if (shown !== null) {
      counters.showdowns++;
      if (won > 0) counters.showdownsWon++;
    }
  }
}

/** Plays the street again, since only the rules know who had the chance to raise. */
function countPreflop(record: HandRecord, bySeat: readonly Counters[]): Betting {
  const betting = new Betting(openingOf(record));
  let unopened = true;
  let raises = 0;
  let opener: number | undefined;
  // Sets of seats, one bit each.
  let entered = 0;
  let raisers = 0;

  for (const action of record.actions) {
    if (action.street !== 'preflop') break;
    const counters = bySeat[action.seat]!;
    const seatBit = 1 << action.seat;
    const raised = isAggressive(action);
    const folded = action.action === 'fold';

    if (unopened && (raised || betting.canRaise)) {
      counters.rfiChances++;
      if (raised) counters.rfiRaises++;
    } else if (raises === 1 && (raised || betting.canRaise)) {
      counters.threeBetChances++;
      if (raised) counters.threeBets++;
    } else if (raises === 2 && action.seat === opener) {
      counters.threeBetsFaced++;
      if (folded) counters.foldsToThreeBet++;
    }
    if (raised || action.action === 'call') {
      if (!(entered & seatBit)) counters.vpipHands++;
      entered |= seatBit;
    }
    if (raised) {
      if (!(raisers & seatBit)) counters.pfrHands++;
      raisers |= seatBit;
      opener ??= action.seat;
      raises++;
    }
    unopened &&= folded;
    betting.play(action);
  }

  if (unopened && !record.showdown) {
    const bigBlind = bigBlindSeat(betting.opening);
    if (betting.seats[bigBlind]!.inHand) bySeat[bigBlind]!.walks++;
  }
  return betting;
}

function countPostflop({ actions }: HandRecord, bySeat: readonly Counters[]): void {
  for (const action of actions) {
    if (action.street === 'preflop') continue;
    const counters = bySeat[action.seat]!;
    if (isAggressive(action)) counters.postflopBetsAndRaises++;
    else if (action.action === 'call') counters.postflopCalls++;
    else if (action.action === 'fold') counters.postflopFolds++;
  }
}
