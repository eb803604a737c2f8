import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Block, type BlockResult, recountBlock } from '#libs/blocks';
import { BrokenRecord } from '#libs/game';
import { GAME_NAMES, gameNamed } from '#libs/games';
import type { PlayerSpec } from '#libs/players';
import {
  countObservations,
  lineUpOf,
  namesOf,
  observationsCsv,
  planOf,
  scoreTournament,
  standingsCsv,
  tournamentBlockId,
  tournamentBlocks,
  type TournamentPlan,
  type TournamentResults,
} from '#libs/tournament';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile, readTextFile } from '../../platform/config/text-file.js';
import { FolderStore } from '../play/folder-store.js';
import { printable, whole } from '../play/words.js';

export const NEEDED = ['results.json', 'episodes.jsonl', 'transcripts.jsonl'];

export const notVerified = (cause: string) => new SetupError(`Not verified. ${printable(cause)}`);

/** Plays a tournament's recorded decisions through the rules, and works out every figure again. No player is run. */
export async function verifyFolder(folder: string): Promise<void> {
  const missing = NEEDED.find((file) => !existsSync(join(folder, file)));
  if (missing) throw new SetupError(`${folder} is no finished tournament: it has no ${missing}.`);
  const results = readJsonFile(join(folder, 'results.json')) as TournamentResults | null;
  if (results?.formatVersion !== 1)
    throw new SetupError(
      `${folder}/results.json is not a tournament's, in a format that this version knows.`,
    );
  const store = await FolderStore.open(folder, 'read');
  try {
    const decisions = await verify(folder, results, store);
    console.log(
      `Verified: ${whole(decisions)} decisions follow the rules, and every figure follows from them.`,
    );
  } catch (error) {
    if (error instanceof SetupError) throw error;
    // The files are untrusted, and anything in them may have the wrong shape.
    throw notVerified(`The files are not as a tournament leaves them: ${(error as Error).message}`);
  } finally {
    store.close();
  }
}

async function verify(folder: string, results: TournamentResults, store: FolderStore): Promise<number> {
  const plan = planOf(results);
  for (const { game, size, episodeLength } of plan.games) {
    const known = GAME_NAMES.some((name) => name === game) && gameNamed(game).scoring;
    if (!known || !(size >= 1 && size <= known.sizes.max && episodeLength >= 1))
      throw notVerified(`"${game}" is no game that this version can have played.`);
  }
  countObservations(plan, gameNamed);
  const blocks = tournamentBlocks(plan, lineUpOf(plan, plan.players.map(standInFor)), gameNamed);
  const decisions = blocks.reduce((sum, block) => sum + verifyBlock(plan, block, store), 0);

  const played = function* (): Generator<BlockResult> {
    for (const block of blocks) yield { block, summary: store.summaryOf(tournamentBlockId(plan, block)) };
  };
  const again = JSON.parse(
    JSON.stringify(await scoreTournament(plan, played, gameNamed)),
  ) as TournamentResults;
  const place = firstDifference(again, results, 'results.json');
  if (place) throw notVerified(`${place} does not follow from the recorded decisions.`);

  let observations = '';
  for await (const rows of observationsCsv(again, played)) observations += rows;
  for (const [file, text] of Object.entries({
    'standings.csv': standingsCsv(again),
    'observations.csv': observations,
  })) {
    const path = join(folder, file);
    const isSame =
      !existsSync(path) ||
      readTextFile(path).replaceAll('\r\n', '\n') === text.slice(1).replaceAll('\r\n', '\n');
    if (!isSame) throw notVerified(`${file} does not follow from the recorded decisions.`);
  }
  return decisions;
}

/** How play was cut into blocks depends only on whether a player may call a model. */
const standInFor = ({ versions }: TournamentPlan['players'][0]): PlayerSpec =>
  Object.values(versions)[0]!.waitsForModel ? {} : { policy: 'random' };

function verifyBlock(plan: TournamentPlan, block: Block, store: FolderStore): number {
  const id = tournamentBlockId(plan, block);
  const names = namesOf(plan);
  const what = `${block.game} from ${block.rounds[0]!.first} on, for ${block.players
    .slice(0, block.ranked)
    .map((player) => names[player]!)
    .join(' and ')}`;
  if (!store.has(id)) throw notVerified(`episodes.jsonl has no record of ${what} under these settings.`);
  const models = block.players.map((player) => plan.players[player]?.versions[block.game]!.kind === 'model');
  try {
    return recountBlock(gameNamed(block.game), {
      block,
      summary: store.summaryOf(id),
      records: store.recordsOf(id),
      calls: store.callsOf(id),
      models,
    });
  } catch (error) {
    throw error instanceof BrokenRecord ? notVerified(`In ${what}: ${error.message}`) : error;
  }
}

function firstDifference(one: unknown, other: unknown, path: string): string | undefined {
  if (isDeepStrictEqual(one, other)) return undefined;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return path;
  const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
  const at = (value: object, key: string) => (value as Record<string, unknown>)[key];
  return (
    keys.map((key) => firstDifference(at(one, key), at(other, key), `${path}/${key}`)).find(Boolean) ?? path
  );
}
