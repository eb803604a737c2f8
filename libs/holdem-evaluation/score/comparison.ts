import type { Action, HandRecord, Street } from '#libs/holdem';
import { BASELINE, CANDIDATE } from '../plan.js';

/** The candidate and the baseline held the same cards in the same seat, and the two hands went differently. */
export interface Difference {
  readonly seat: number;
  /** Where they first parted. */
  readonly street: Street;
  /** The candidate's, then the baseline's. */
  readonly hands: readonly [HandRecord, HandRecord];
  /** Each hand's entrants, by seat. */
  readonly seatings: readonly [readonly number[], readonly number[]];
  /** The big blinds that the candidate won more than the baseline, and the same with luck taken out. */
  readonly raw: number;
  readonly adjusted: number;
}

export interface DealResult {
  /** The big blinds that each side won, by seat. */
  readonly candidateWon: readonly number[];
  readonly baselineWon: readonly number[];
  readonly differences: readonly Difference[];
}

/** The part of a deal's winnings that is taken out, in big blinds. Its mean is zero. */
export interface Luck {
  /** If so, `of` counts a hand from its start, and is different for the two players even where they play alike. */
  readonly spansWholeHands?: boolean;
  of(hand: HandRecord, seat: number, afterStreet: Street): number;
}

export function bigBlindsWon({ players, blinds }: HandRecord, seat: number): number {
  return (players[seat]!.finalStack - players[seat]!.startingStack) / blinds.big;
}

const isSame = (one: Action, other: Action | undefined) =>
  one.action === other?.action && one.amount === other.amount;

/** Compares one deal's hands. `hands` and `seatings` are by rotation. */
export function compareHands(
  hands: readonly HandRecord[],
  seatings: readonly (readonly number[])[],
  luck: Luck,
): DealResult {
  const seats = seatings[0]!.map((_, seat) => seat);
  const rotationOf = (side: number, seat: number) => seatings.findIndex((seating) => seating[seat] === side);
  const wonBy = (side: number) => seats.map((seat) => bigBlindsWon(hands[rotationOf(side, seat)]!, seat));
  const [candidateWon, baselineWon] = [wonBy(CANDIDATE), wonBy(BASELINE)];
  const isHeadToHead = seatings[0]!.includes(BASELINE);

  const differences = seats.flatMap((seat): Difference[] => {
    const [first, second] = [rotationOf(CANDIDATE, seat), rotationOf(BASELINE, seat)];
    const pair = [hands[first]!, hands[second]!] as const;
    const { actions } = pair[0];
    // To leave out the deals that were played alike would then bias the mean, so they count at their last action.
    const lastResort = isHeadToHead && luck.spansWholeHands ? actions.at(-1) : undefined;
    const parting = actions.find((action, index) => !isSame(action, pair[1].actions[index])) ?? lastResort;
    // Head to head, both seats show the same difference. It counts once, for the seat that began it.
    if (!parting || (isHeadToHead && parting.seat !== seat)) return [];
    const { street } = parting;
    const raw = candidateWon[seat]! - baselineWon[seat]!;
    // Up to where they part, both hands had the same luck.
    const adjusted = raw - luck.of(pair[0], seat, street) + luck.of(pair[1], seat, street);
    return [{ seat, street, hands: pair, seatings: [seatings[first]!, seatings[second]!], raw, adjusted }];
  });
  return { candidateWon, baselineWon, differences };
}
