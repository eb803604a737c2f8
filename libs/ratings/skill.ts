/** An estimate of how good a player is, and its standard deviation. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** A ladder ranks by this. Luck alone puts it above the true skill about one time in 700. */
export const conservativeBound = ({ mu, sigma }: Skill): number => mu - 3 * sigma;

/** How one seat fared. */
export interface Finish {
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly walkedAway: boolean;
  /** Poker only. */
  readonly chips?: { readonly netBigBlinds: number; readonly hands: number };
}

/** Whoever walked away is last, whatever it had won, and takes no place from those who stayed. */
export const placeOf = (own: Finish, table: readonly Finish[]): number =>
  own.walkedAway
    ? table.length
    : 1 + table.filter(({ place, walkedAway }) => !walkedAway && place < own.place).length;

/** How one game's results become ratings. `Own` is plain JSON, and is stored. */
export interface RatingMethod<Own extends Skill = Skill> {
  readonly unit: 'bb/100' | 'openskill';
  readonly newcomer: Own;
  /** The house players by name. Their ratings never move, which fixes the scale. */
  readonly anchors: Readonly<Record<string, Own>>;
  /** Each seat's skill after a match, in the order given. */
  rate(seats: readonly (Finish & { readonly skill: Own })[]): Own[];
}
