import type { Conduct, Setup } from '#libs/game';

/** Some observations, played once for each seating. A seating lists the block's players by seat. */
export interface Round {
  readonly first: number;
  readonly count: number;
  readonly seatings: readonly (readonly number[])[];
}

/** A stored format: the work that one thread takes at a time. Its result does not depend on where it is played. */
export interface Block extends Pick<Setup, 'seed' | 'rulesVersion' | 'settings'> {
  readonly game: string;
  /** Indexes into the run's list of players. Everywhere else in a block, a player is an index into this list. */
  readonly players: readonly number[];
  /** How many players, from the first, are scored. The rest are their opponents. */
  readonly ranked: number;
  /** Whether the first two are compared, as an evaluation does. */
  readonly compares: boolean;
  /** See `PlayedRound.known`. It is left out if no such policy plays. */
  readonly known?: readonly (string | null)[];
  /** Asks for `runningMs` in the summary, which then differs from one play to the next. */
  readonly isTimed?: boolean;
  readonly rounds: readonly Round[];
}

export interface RoundSummary {
  readonly first: number;
  readonly count: number;
  /** Each ranked player's score in each observation, averaged over the seats that it had. */
  readonly scores: readonly (readonly number[])[];
  readonly measures: Readonly<Record<string, readonly (readonly number[])[]>>;
  /** Set only in a comparison: the first player's lead, and the game's own sums. */
  readonly differences?: readonly number[];
  readonly tally?: unknown;
}

/** A stored format: everything about a played block that the results are computed from. */
export interface BlockSummary {
  readonly rounds: readonly RoundSummary[];
  /** By player. */
  readonly conduct: readonly Conduct[];
  /** Only of a timed block: the processor time of each player's code. */
  readonly runningMs?: readonly number[];
}

export interface PlayedBlock {
  readonly summary: BlockSummary;
  /** Every decision. See `packRecords`. */
  readonly records: Uint8Array;
}

export const observationsIn = ({ rounds }: Block): number =>
  rounds.reduce((sum, { count }) => sum + count, 0);

export const setupOf = (
  { seed, rulesVersion, settings }: Block,
  { first, count, seatings }: Round,
): Setup => ({
  seed,
  rulesVersion,
  settings,
  seats: seatings[0]!.length,
  first,
  count,
});

export interface BlockResult {
  readonly block: Block;
  readonly summary: BlockSummary;
}
