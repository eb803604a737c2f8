import type { HandRecord } from '#libs/holdem';
import { bookOf, type ScoredHand, scoreHand } from '#libs/holdem-reference';
import { bigBlindsWon, type Luck } from './comparison.js';
import type { StreetRandom } from './luck.js';

/** The player of a round whose luck can be taken out whole. */
export interface Reference {
  readonly player: number;
  readonly version: string;
}

/** Two references that play each other are left to the usual way, which finds that they play alike. */
export function referenceIn(known: readonly (string | null)[] = [], ranked: number): Reference | undefined {
  const players = known.flatMap((version, player) => (version === null ? [] : [{ player, version }]));
  if (known.length > ranked) return players.find(({ player }) => player >= ranked);
  return players.length === 1 ? players[0] : undefined;
}

/** AIVAT, for one deal's hands against the reference. `hands` and `seatings` are by rotation. */
export class ReferenceLuck implements Luck {
  readonly spansWholeHands = true;
  private readonly scored = new Map<HandRecord, ScoredHand>();

  constructor(
    private readonly reference: Reference,
    private readonly hands: readonly HandRecord[],
    private readonly seatings: readonly (readonly number[])[],
    private readonly randomFor: StreetRandom,
  ) {}

  of(hand: HandRecord, seat: number): number {
    const { score } = this.scoredHand(hand);
    return bigBlindsWon(hand, seat) - (seat === this.otherSeatIn(hand) ? score : -score);
  }

  /** For the player who faced the reference in it. */
  scoredHand(hand: HandRecord): ScoredHand {
    let scored = this.scored.get(hand);
    if (!scored) {
      const seat = this.otherSeatIn(hand);
      scored = scoreHand(bookOf(this.reference.version), hand, seat, this.randomFor(seat));
      this.scored.set(hand, scored);
    }
    return scored;
  }

  private otherSeatIn(hand: HandRecord): number {
    return 1 - this.seatings[this.hands.indexOf(hand)]!.indexOf(this.reference.player);
  }
}
