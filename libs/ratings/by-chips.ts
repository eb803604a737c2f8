import { HOUSE_POLICIES, RATED_STAKES } from './poker-format.js';
import type { Finish, RatingMethod, Skill } from './skill.js';

/** A weighted mean of results in big blinds per 100 hands. */
export interface ChipSkill extends Skill {
  /** The total weight of all results so far. A match against only the house weighs 1. */
  readonly weight: number;
  /** The part of `weight` from matches that were played to the end. Only this part narrows sigma. */
  readonly evidence: number;
  /**
   * What mu would be without the penalties for walking away. Expected results, its own and its opponents', are based on
   * this.
   */
  readonly winRate: number;
  /** The weighted sum of squared differences between actual and expected results, from which sigma is computed. */
  readonly scatter: number;
  /** The standard deviation of one match's result: how much noise the player brings to a table. */
  readonly swing: number;
}

type Seat = Finish & { readonly skill: ChipSkill };

/** Chosen values, in big blinds per 100 hands: the swing of a house player, and the wider one assumed of a stranger. */
const HOUSE_SWING = 90;
const NEWCOMER_SWING = 250;

/** About the last ten matches decide a player's swing. */
const SWING_MEMORY = 10;

const STACK_IN_BIG_BLINDS = RATED_STAKES.startingStack / RATED_STAKES.bigBlind;

const NO_RESULTS = { mu: 0, weight: 0, evidence: 0, winRate: 0, scatter: 0 };

/**
 * The rating of every house policy. Each breaks even against the five, to within a few big blinds, which the ladder
 * benchmark measures.
 */
const ANCHOR: ChipSkill = { ...NO_RESULTS, sigma: 0, swing: HOUSE_SWING };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Rates poker by the chips won, corrected for the opponents. A place would not do: small wins bought with rare
 * large losses take good places and lose chips. Here a result's weight is settled before the match and every chip
 * counts alike, so only winning more on average raises the expected rating.
 */
export const byChips: RatingMethod<ChipSkill> = {
  unit: 'bb/100',
  newcomer: { ...NO_RESULTS, sigma: NEWCOMER_SWING, swing: NEWCOMER_SWING },
  anchors: Object.fromEntries(HOUSE_POLICIES.map((policy) => [policy, ANCHOR])),

  rate: (seats) =>
    seats.map((seat) => {
      const rivals = seats.filter((other) => other !== seat).map(({ skill }) => skill);
      const weight = Math.min(1, HOUSE_SWING ** 2 / mean(rivals.map(({ swing }) => swing ** 2)));
      const field = mean(rivals.map(({ winRate }) => winRate));
      const stayed = withResult(seat.skill, per100(seat.chips!.netBigBlinds) + field, weight);
      if (!seat.walkedAway) return stayed;
      // Walking away must not improve any figure compared with staying, so that it cannot pay off in a later match
      // either.
      const { mu } = withResult(seat.skill, resultOfWalkingAway(seat, seats, field), weight);
      return {
        ...stayed,
        mu,
        sigma: Math.max(stayed.sigma, seat.skill.sigma),
        evidence: seat.skill.evidence,
      };
    }),
};

const per100 = (netBigBlinds: number) => (100 * netBigBlinds) / RATED_STAKES.maxHands;

function withResult(skill: ChipSkill, result: number, resultWeight: number): ChipSkill {
  const weight = skill.weight + resultWeight;
  const evidence = skill.evidence + resultWeight;
  const moved = (estimate: number) => estimate + (resultWeight / weight) * (result - estimate);
  const surprise = result - skill.winRate;
  const scatter = skill.scatter + (resultWeight * surprise) ** 2;
  // A few quiet matches do not show that a player has no rare large losses, so sigma has two floors.
  const observed = Math.sqrt(Math.max(scatter, evidence * HOUSE_SWING ** 2)) / evidence;
  const unseen = NEWCOMER_SWING / Math.max(1, evidence);
  return {
    mu: moved(skill.mu),
    sigma: Math.hypot(observed, unseen),
    weight,
    evidence,
    winRate: moved(skill.winRate),
    scatter,
    swing: Math.sqrt(skill.swing ** 2 + (surprise ** 2 - skill.swing ** 2) / SWING_MEMORY),
  };
}

/**
 * The result of walking away is worse than staying to fold, and worse than the seat's own rating. It is the table's
 * worst result, less a stack for the abandoned hand and a big blind for each hand that was never dealt.
 */
function resultOfWalkingAway({ skill, chips }: Seat, table: readonly Seat[], field: number): number {
  const worst = Math.min(...table.map((seat) => seat.chips!.netBigBlinds));
  const forfeit = STACK_IN_BIG_BLINDS + RATED_STAKES.maxHands - chips!.hands;
  return Math.min(per100(worst) + field, skill.mu) - per100(forfeit);
}
