import {
  type Card,
  type Counters,
  countHand,
  emptyCounters,
  isAggressive,
  type PublicHand,
  publicHand,
  type Statistic,
  statisticsOf,
  type Street,
  type TurnView,
} from '#libs/holdem';
import { opponentsInHand } from './opponents.js';

const SHOWDOWNS_KEPT = 3;

interface Showdown {
  readonly showed: readonly Card[];
  readonly board: readonly Card[];
  readonly betOrRaisedOn: readonly Street[];
  readonly net: number;
}

/** A stored format, in plain JSON. It holds only what was public, so one serves all seats of a match. */
export interface OpponentNotes {
  readonly throughHand: number;
  readonly seats: readonly { readonly counters: Counters; readonly showdowns: readonly Showdown[] }[];
}

export const NO_NOTES: OpponentNotes = { throughHand: 0, seats: [] };

/** Takes finished hands in order. One that was already noted changes nothing. */
export function notesAfter(notes: OpponentNotes, finished: PublicHand): OpponentNotes {
  if (finished.handNumber <= notes.throughHand) return notes;
  const hand = publicHand(finished);
  const counters = hand.players.map(({ seat }) => ({ ...emptyCounters(), ...notes.seats[seat]?.counters }));
  countHand(hand, counters);
  const seats = hand.players.map(({ seat }) => ({
    counters: counters[seat]!,
    showdowns: [...(notes.seats[seat]?.showdowns ?? []), ...showdownOf(hand, seat)].slice(-SHOWDOWNS_KEPT),
  }));
  return { throughHand: hand.handNumber, seats };
}

function showdownOf({ players, board, actions }: PublicHand, seat: number): Showdown[] {
  const { holeCards, finalStack, startingStack } = players[seat]!;
  if (!holeCards) return [];
  const streets = actions
    .filter((action) => action.seat === seat && isAggressive(action))
    .map(({ street }) => street);
  return [
    { showed: holeCards, board, betOrRaisedOn: [...new Set(streets)], net: finalStack - startingStack },
  ];
}

/** For the opponents who are still in the hand. */
export function opponentSummaries(notes: OpponentNotes, view: TurnView) {
  const rate = ({ count, chances }: Statistic) => `${count}/${chances}`;
  return opponentsInHand(view).map(({ seat }) => {
    const { counters = emptyCounters(), showdowns = [] } = notes.seats[seat] ?? {};
    const { vpip, pfr, threeBet, foldToThreeBet, afq, wtsd, wsd } = statisticsOf(counters);
    return {
      seat,
      hands: counters.hands,
      playsPreflop: rate(vpip),
      raisesPreflop: rate(pfr),
      threeBets: rate(threeBet),
      foldsToThreeBet: rate(foldToThreeBet),
      betsOrRaisesPostflop: rate(afq),
      foldsPostflop: rate({ ...afq, count: counters.postflopFolds }),
      reachesShowdownFromFlop: rate(wtsd),
      winsAtShowdown: rate(wsd),
      latestShowdowns: showdowns,
    };
  });
}
