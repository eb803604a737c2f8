import type { Conduct, Setup } from '#libs/game';

/** Some observations, played once for each seating. A seating lists the block's players by seat. */
export interface Round {
  readonly first: number;
  readonly count: number;
  readonly seatings: readonly (readonly number[])[];
}

/** A stored format: the work that one thread takes at a time. What comes of it does not depend on where it is played. */
export interface Block extends Pick<Setup, 'seed' | 'rulesVersion' | 'settings'> {
  readonly game: string;
  /** Places in the run's list of players. Everything else in a block counts players in this list. */
  readonly players: readonly number[];
  /** How many of them, from the first, are scored. The rest are their field. */
  readonly ranked: number;
  /** Whether the first two are compared, as an evaluation does. */
  readonly compares: boolean;
  /** As in a `PlayedRound`. It is left out where no such policy plays. */
  readonly known?: readonly (string | null)[];
  /** Asks for `runningMs` in the summary, which then differs from one play to the next. */
  readonly isTimed?: boolean;
  readonly rounds: readonly Round[];
}

export interface RoundSummary {
  readonly first: number;
  readonly count: number;
  /** By ranked player and then by observation: its mean over the seats that it had. */
  readonly scores: readonly (readonly number[])[];
  readonly measures: Readonly<Record<string, readonly (readonly number[])[]>>;
  /** Only of a comparison: the first player's lead, and the game's own sums. */
  readonly differences?: readonly number[];
  readonly tally?: unknown;
}

/** A stored format: all of a played block that figures are made from. */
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
