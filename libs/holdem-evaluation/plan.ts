import { DEFAULT_STAKES, faultInConfig, type Stakes } from '#libs/holdem';

export const DEFAULT_DEALS = 5000;
export const MIN_DEALS = 10;
export const MAX_DEALS = 100_000;

/** A block's rotations are matches of this many hands. The size is fixed, so that no result depends on the workers. */
export const DEALS_PER_BLOCK = 250;

/** Places in `Plan.names`. The field follows them. */
export const CANDIDATE = 0;
export const BASELINE = 1;

export type EvaluationStakes = Pick<Stakes, 'startingStack' | 'smallBlind' | 'bigBlind' | 'ante'>;

/** All that decides an evaluation but the players' own behaviour, as plain JSON. */
export interface Plan {
  /** Of the entrants: the candidate, the baseline, then the field. */
  readonly names: readonly string[];
  readonly stakes: EvaluationStakes;
  readonly deals: number;
  readonly seed: string;
}

export const hasField = ({ names }: Plan): boolean => names.length > 2;

export const seatCount = ({ names }: Plan): number => Math.max(2, names.length - 1);

export const blockCount = ({ deals }: Plan): number => Math.ceil(deals / DEALS_PER_BLOCK);

export const handCount = (plan: Plan): number => plan.deals * seatingsOf(plan).length;

/** Each rotation's entrants, by seat. With a field, the candidate's rotations come first and the baseline's follow. */
export function seatingsOf(plan: Plan): number[][] {
  const field = plan.names.map((_, entrant) => entrant).slice(2);
  const lineUps = hasField(plan)
    ? [CANDIDATE, BASELINE].map((side) => [side, ...field])
    : [[CANDIDATE, BASELINE]];
  return lineUps.flatMap((lineUp) =>
    lineUp.map((_, turn) => lineUp.map((_, seat) => lineUp.at(seat - turn)!)),
  );
}

/** Why these stakes cannot be used, if they cannot. */
export function faultInStakes(stakes: EvaluationStakes): string | null {
  const fault = faultInConfig({ ...DEFAULT_STAKES, ...stakes, names: ['', ''] });
  if (fault) return fault.message;
  const forced = stakes.bigBlind + stakes.ante;
  return stakes.startingStack > forced
    ? null
    : `startingStack must be more than bigBlind and ante together (${forced}).`;
}
