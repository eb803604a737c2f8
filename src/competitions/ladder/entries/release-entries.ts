import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { balancedMatches, type LadderGame, type RatedSeat, type Ratings, restAfter } from '#libs/ratings';
import { Run } from '../../runs/run.entity.js';
import { EpisodeGames } from '../episodes/episode-games.js';
import { LadderEpisode } from '../episodes/episode.entity.js';
import type { EndedMatch } from '../results/game-results.js';
import type { LadderPause } from './entries.dto.js';
import { EntryProgress } from './entry-progress.js';
import { Entry, type EntryKey, keyOfEntry, lockEntries } from './entry.entity.js';

/**
 * The wait before another match, so that a lasting fault in the arena does not fill the history with aborted matches.
 */
const REST_AFTER_CALLING_OFF_MS = 10_000;

/** Decides what becomes of each entry when its match has ended. */
@Injectable()
export class ReleaseEntries {
  constructor(
    private readonly dataSource: DataSource,
    private readonly progress: EntryProgress,
    private readonly games: EpisodeGames,
  ) {}

  /** `ratings` already holds these matches. */
  async after(
    transaction: EntityManager,
    game: LadderGame,
    matches: EndedMatch[],
    ratings: Ratings,
  ): Promise<void> {
    await lockEntries(transaction);
    const episodes = await transaction.findBy(LadderEpisode, { game });
    const seated = await transaction.findBy(Entry, { matchId: Any(matches.map(({ matchId }) => matchId)) });
    for (const match of matches) {
      const episode = episodes.find(({ matchId }) => matchId === match.matchId);
      if (episode && !match.isRated) continue;
      if (episode) await forget(transaction, episode);
      for (const { agentId, version, seat } of episode?.uploads ??
        seated.filter(({ matchId }) => matchId === match.matchId)) {
        const entry = await transaction.findOneByOrFail(Entry, { game, agentId, version });
        const played = match.isRated && this.havingPlayed(entry, seat!, match, ratings);
        await transaction.update(Entry, keyOfEntry(entry), {
          ...(await seatLeftTo(transaction, entry)),
          ...played,
        });
      }
    }
  }

  /** For a match of uploads that has ended with no result. */
  afterCallingOff(matchId: string): Promise<void> {
    return this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      const episode = await transaction.findOneBy(LadderEpisode, { matchId });
      if (!episode) return;
      await forget(transaction, episode);
      const dueAt = new Date(Date.now() + REST_AFTER_CALLING_OFF_MS);
      for (const { agentId, version } of episode.uploads) {
        const key = { game: episode.game, agentId, version };
        await transaction.update(Entry, key, { ...(await seatLeftTo(transaction, key)), dueAt });
      }
    });
  }

  private havingPlayed(entry: Entry, seat: number, { matchId, seats }: EndedMatch, ratings: Ratings) {
    const own = seats.find(({ agentId }) => agentId === entry.agentId)!;
    const pause = pauseFor(matchId, own, this.games.of(entry.game).logsPath(matchId, seat));
    const lastPause = pause ?? (entry.status === 'paused' ? entry.lastPause : null);
    const { isSettled, ...counts } = this.progress.of(entry, ratings);
    const dueAt = new Date(Date.now() + restAfter(balancedMatches(counts), own.conduct.responseMs));
    const status = pause && entry.status !== 'retired' ? 'paused' : entry.status;
    return { ...counts, lastPause, dueAt, status: isSettled ? 'settled' : status } as const;
  }
}

/**
 * The game has stored all that was played, so the run can go. A run that is still playing stops once it finds its row
 * deleted.
 */
async function forget(transaction: EntityManager, { matchId, runId }: LadderEpisode): Promise<void> {
  await transaction.delete(LadderEpisode, matchId);
  await transaction.delete(Run, runId);
}

/** An upload that was held up by a slow match may have been in two matches at once. */
async function seatLeftTo(transaction: EntityManager, { game, agentId, version }: EntryKey) {
  for (const { matchId, uploads } of await transaction.findBy(LadderEpisode, { game })) {
    const own = uploads.find((upload) => upload.agentId === agentId && upload.version === version);
    if (own) return { matchId, seat: own.seat };
  }
  return { matchId: null, seat: null };
}

function pauseFor(
  matchId: string,
  { version, walkedAway, conduct }: RatedSeat,
  logsPath: string,
): LadderPause | null {
  if (version === null) {
    const message =
      'It missed three decisions in a row and did not come back, which counts as last place. Join the queue to go on.';
    return walkedAway ? { reason: 'walked-away', message, matchId } : null;
  }
  const remedy = `See GET ${logsPath}, then upload again.`;
  if (walkedAway) {
    const message = `It ran out of time three decisions in a row, which counts as last place. ${remedy}`;
    return { reason: 'timeouts', message, matchId };
  }
  const { decisions, timeouts, illegalActions, errors } = conduct;
  const faults = timeouts + illegalActions + errors;
  if (2 * faults <= decisions) return null;
  return { reason: 'faults', message: `${faults} of its ${decisions} decisions failed. ${remedy}`, matchId };
}
