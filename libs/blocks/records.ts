import { gunzipSync, gzipSync } from 'node:zlib';
import { type EpisodeRecord, type Game, type ReplayedDecision, replayEpisode, type Result } from '#libs/game';
import type { Random } from '#libs/seeded-random';
import { type Block, setupOf } from './block.js';

/** By round and then by seating. */
export type BlockRecords = readonly (readonly EpisodeRecord[])[];

/** A stored format: JSON in gzip. */
export const packRecords = (records: BlockRecords): Uint8Array =>
  gzipSync(JSON.stringify(records), { level: 3 });

export const unpackRecords = (packed: Uint8Array): BlockRecords =>
  JSON.parse(gunzipSync(packed).toString()) as BlockRecords;

type Decision = ReplayedDecision & { readonly random: Random };

/** One observation as it went in one seating. */
export interface ReplayedObservation<Ending extends Result = Result> {
  /** The block's players, by seat. */
  readonly seating: readonly number[];
  readonly decisions: readonly Decision[];
  /** By seat, with luck left in. */
  readonly scores: readonly number[];
  /** The result of the whole episode, and this observation's index in it. */
  readonly result: Ending;
  readonly index: number;
}

/** Plays the episodes that hold an observation through the rules again. */
export function replayObservation(
  game: Game,
  block: Block,
  records: BlockRecords,
  number: number,
): ReplayedObservation[] {
  const at = block.rounds.findIndex(({ first, count }) => number >= first && number < first + count);
  const round = block.rounds[at]!;
  const index = number - round.first;
  return round.seatings.map((seating, episode) => {
    const decisions: Decision[] = [];
    const result = replayEpisode(game, setupOf(block, round), records[at]![episode]!, (decision, random) => {
      if (decision.observation === number) decisions.push({ ...decision, random: random() });
    });
    return { seating, decisions, scores: result.scores[index]!, result, index };
  });
}
