import type { Comparing } from '#libs/game';
import { DEFAULT_STAKES, faultInConfig, type Stakes } from '#libs/holdem';

/** Places in `Plan.names`. The field follows them. */
export const CANDIDATE = 0;
export const BASELINE = 1;

/** Every hand of an evaluation starts from these. */
export type EvaluationStakes = Pick<Stakes, 'startingStack' | 'smallBlind' | 'bigBlind' | 'ante'>;

export type Plan = Comparing;

export const hasField = ({ names }: Plan): boolean => names.length > 2;

export const seatCount = ({ names }: Plan): number => Math.max(2, names.length - 1);

export const handCount = (plan: Plan): number => plan.size * seatCount(plan) * (hasField(plan) ? 2 : 1);

/** Why these stakes cannot be used, if they cannot. */
export function faultInStakes(stakes: EvaluationStakes): string | null {
  const fault = faultInConfig({ ...DEFAULT_STAKES, ...stakes, names: ['', ''] });
  if (fault) return fault.message;
  const forced = stakes.bigBlind + stakes.ante;
  return stakes.startingStack > forced
    ? null
    : `startingStack must be more than bigBlind and ante together (${forced}).`;
}
