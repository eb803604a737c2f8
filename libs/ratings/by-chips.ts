import { HOUSE_POLICIES, RATED_STAKES } from './poker-format.js';
import type { Finish, RatingMethod, Skill } from './skill.js';

/** A weighted mean of results in big blinds per 100 hands. */
export interface ChipSkill extends Skill {
  /** The evidence so far, where a whole match against the house is 1. */
  readonly weight: number;
  /** The sum of the squared, weighted surprises, from which sigma follows. */
  readonly scatter: number;
  /** The standard deviation of one match's result: how much noise the player brings to a table. */
  readonly swing: number;
}

type Seat = Finish & { readonly skill: ChipSkill };

const HOUSE_SWING = 90;
const NEWCOMER_SWING = 250;

/** About the last ten matches decide a player's swing. */
const SWING_MEMORY = 10;

const STACK_IN_BIG_BLINDS = RATED_STAKES.startingStack / RATED_STAKES.bigBlind;

/** Each policy breaks even against the five, to within a few big blinds. The ladder benchmark measures it again. */
const ANCHOR: ChipSkill = { mu: 0, sigma: 0, weight: 0, scatter: 0, swing: HOUSE_SWING };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Rates poker by the chips won, corrected for the opponents. A place would not do: small wins bought with rare
 * large losses take good places and lose chips. Here a result's weight is settled before the match and every chip
 * counts alike, so only winning more on average raises the expected rating.
 */
export const byChips: RatingMethod<ChipSkill> = {
  unit: 'bb/100',
  newcomer: { mu: 0, sigma: NEWCOMER_SWING, weight: 0, scatter: 0, swing: NEWCOMER_SWING },
  anchors: Object.fromEntries(HOUSE_POLICIES.map((policy) => [policy, ANCHOR])),

  rate: (seats) =>
    seats.map((seat) => {
      const rivals = seats.filter((other) => other !== seat).map(({ skill }) => skill);
      const weight = Math.min(1, HOUSE_SWING ** 2 / mean(rivals.map(({ swing }) => swing ** 2)));
      const field = mean(rivals.map(({ mu }) => mu));
      if (!seat.walkedAway) return withResult(seat.skill, per100(seat.chips!.netBigBlinds) + field, weight);
      return afterWalkingAway(seat, seats, field);
    }),
};

const per100 = (netBigBlinds: number) => (100 * netBigBlinds) / RATED_STAKES.maxHands;

function withResult(skill: ChipSkill, result: number, resultWeight: number): ChipSkill {
  const weight = skill.weight + resultWeight;
  const surprise = result - skill.mu;
  const scatter = skill.scatter + (resultWeight * surprise) ** 2;
  // A few quiet matches do not show that a player has no rare large losses, so sigma has two floors.
  const observed = Math.sqrt(Math.max(scatter, weight * HOUSE_SWING ** 2)) / weight;
  const unseen = NEWCOMER_SWING / Math.max(1, weight);
  return {
    mu: skill.mu + (resultWeight / weight) * surprise,
    sigma: Math.hypot(observed, unseen),
    weight,
    scatter,
    swing: Math.sqrt(skill.swing ** 2 + (surprise ** 2 - skill.swing ** 2) / SWING_MEMORY),
  };
}

/**
 * Worse than staying to fold, and worse than the seat's own rating: the table's worst result, less a stack for the
 * hand that was left and a big blind for each that was never dealt. It adds no certainty.
 */
function afterWalkingAway({ skill, chips }: Seat, table: readonly Seat[], field: number): ChipSkill {
  const worst = Math.min(...table.map((seat) => seat.chips!.netBigBlinds));
  const forfeit = STACK_IN_BIG_BLINDS + RATED_STAKES.maxHands - chips!.hands;
  const after = withResult(skill, Math.min(per100(worst) + field, skill.mu) - per100(forfeit), 1);
  return { ...after, sigma: Math.max(after.sigma, skill.sigma) };
}
