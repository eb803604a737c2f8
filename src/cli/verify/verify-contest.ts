import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { placingsOf } from '#libs/contest';
import type { TournamentResults } from '#libs/tournament';
import type { ContestView } from '../../competitions/contests/watching/contest.dto.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { readJsonFile } from '../../platform/config/text-file.js';
import { printable } from '../play/words.js';
import { NEEDED, notVerified, verifyFolder } from './verify-folder.js';

/** Downloads a published final and verifies it, with the seed and the standings that the contest's page shows. */
export async function verifyContest(page: string): Promise<void> {
  const [, arena, id] = /^(.*?)(?:\/api)?\/contests\/([\da-f-]{36})/i.exec(page) ?? [];
  if (!id) throw new SetupError("Give the address of a contest's page, which has /contests/ and its id.");
  const base = `${arena!}/api/contests/${id}`;
  const folder = await mkdtemp(join(tmpdir(), 'arena-contest-'));
  try {
    await download(base, join(folder, 'contest.json'));
    for (const file of NEEDED) await download(`${base}/files/${file}`, join(folder, file));
    const { seedHash, finalStandings, marks } = readJsonFile(join(folder, 'contest.json')) as ContestView;
    const results = readJsonFile(join(folder, 'results.json')) as TournamentResults;
    if (createHash('sha256').update(results.seed).digest('hex') !== seedHash)
      throw notVerified("The final's seed does not have the hash that the contest shows.");
    const placings = placingsOf(
      results,
      results.players.map(({ name }) => name),
    );
    const standings = placings.map(({ id: player, ...placing }) => ({
      player,
      isMark: marks.includes(player),
      ...placing,
    }));
    if (!isDeepStrictEqual(standings, finalStandings))
      throw notVerified('The standings that the contest shows are not those of its final.');
    await verifyFolder(folder);
    console.log(
      `The seed's SHA-256 is ${seedHash}. Compare it with the one that was shown before the deadline.`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function download(url: string, path: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
    await writeFile(path, response.body ?? '');
  } catch (error) {
    throw new SetupError(`${url}: ${printable((((error as Error).cause ?? error) as Error).message)}`);
  }
}
