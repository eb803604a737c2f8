import type { Game } from '#libs/game';
import { isModel, mayCallModel, type PlayerSpec } from '#libs/players';
import type { Block, Round } from './block.js';
import { EPISODES_AT_ONCE } from './play-block.js';

/** A block of this size is worth a job, and is cheap to lose in a crash. The decisions of all seats count. */
const DECISIONS_PER_BLOCK = 5000;
const MOST_ROUNDS_PER_BLOCK = 10;
/** A small run with a model has at least this many rounds, so that it keeps several calls in flight. */
const FEWEST_MODEL_ROUNDS = 8;
const SHORTEST_MODEL_EPISODE = 5;

/**
 * How many observations an episode holds. It follows from the plan alone, so no result depends on the workers. A
 * shorter length divides the game's own, so that no episode straddles two of the usual ones.
 */
export function episodeLengthFor({ scoring }: Game, size: number, specs: readonly PlayerSpec[]): number {
  const usual = scoring.episodeLength;
  if (!specs.some(isModel)) return usual;
  let length = Math.min(usual, Math.max(SHORTEST_MODEL_EPISODE, Math.floor(size / FEWEST_MODEL_ROUNDS)));
  while (usual % length !== 0) length--;
  return length;
}

interface Meeting extends Omit<Block, 'rounds'> {
  readonly size: number;
  readonly episodeLength: number;
  /** Gives the seatings of the round that starts at observation `first`. */
  readonly seatingsAt: (first: number) => Round['seatings'];
}

/** Splits a meeting's play into blocks. `specs` is in the order of the meeting's players. */
export function blocksOf(game: Game, meeting: Meeting, specs: readonly PlayerSpec[]): Block[] {
  const { size, episodeLength, seatingsAt, ...shared } = meeting;
  const rounds = Array.from({ length: Math.ceil(size / episodeLength) }, (_, index): Round => {
    const first = index * episodeLength + 1;
    return { first, count: Math.min(episodeLength, size - first + 1), seatings: seatingsAt(first) };
  });
  const { seatings } = rounds[0]!;
  const decisions = episodeLength * seatings.flat().length * game.scoring.decisions;
  const roundsEach = specs.some(mayCallModel)
    ? Math.ceil(EPISODES_AT_ONCE / seatings.length)
    : Math.min(MOST_ROUNDS_PER_BLOCK, Math.max(1, Math.round(DECISIONS_PER_BLOCK / decisions)));
  const known = specs.map((spec) => knownPolicyOf(game, spec));
  return Array.from({ length: Math.ceil(rounds.length / roundsEach) }, (_, index) => ({
    ...shared,
    ...(known.some(Boolean) && { known }),
    rounds: rounds.slice(index * roundsEach, (index + 1) * roundsEach),
  }));
}

export const knownPolicyOf = ({ scoring }: Game, spec: PlayerSpec): string | null =>
  'policy' in spec && scoring.known?.policies.includes(spec.policy) ? spec.policy : null;

/** A table's seatings for a round: every rotation, or one that moves on from round to round. */
export function rotationsOf({ scoring }: Game, table: readonly number[], first: number): number[][] {
  const rotated = (turn: number) => table.map((_, seat) => table.at(seat - turn)!);
  return scoring.playsEverySeat
    ? table.map((_, turn) => rotated(turn))
    : [rotated((first - 1) % table.length)];
}

/**
 * Fills a table to the game's minimum of seats with players of the field, starting from a different one in each round.
 */
export function tableOf(
  { scoring }: Game,
  ranked: readonly number[],
  field: readonly number[],
  first: number,
): number[] {
  const room = scoring.seats.min - ranked.length;
  if (room <= field.length && ranked.length + field.length <= scoring.seats.max) return [...ranked, ...field];
  const start = Math.floor((first - 1) / scoring.seats.min);
  return [...ranked, ...Array.from({ length: room }, (_, index) => field[(start + index) % field.length]!)];
}
