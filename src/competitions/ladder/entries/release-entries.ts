import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { balancedMatches, type RatedSeat, type Ratings, restAfter } from '#libs/ratings';
import type { EndedMatch } from '../results/game-results.js';
import type { LadderPause } from './entries.dto.js';
import { EntryProgress } from './entry-progress.js';
import { Entry, lockEntries, REMOTE } from './entry.entity.js';

/** Decides what becomes of each entry when its match has ended. */
@Injectable()
export class ReleaseEntries {
  constructor(private readonly progress: EntryProgress) {}

  /** `ratings` already holds these matches. */
  async after(transaction: EntityManager, matches: EndedMatch[], ratings: Ratings): Promise<void> {
    await lockEntries(transaction);
    const byId = new Map(matches.map((match) => [match.matchId, match]));
    for (const entry of await transaction.findBy(Entry, { matchId: Any([...byId.keys()]) })) {
      const { agentId, version, matchId } = entry;
      const match = byId.get(matchId!)!;
      const played = match.isRated && this.havingPlayed(entry, match, ratings);
      await transaction.update(Entry, { agentId, version }, { matchId: null, seat: null, ...played });
    }
  }

  private havingPlayed(entry: Entry, match: EndedMatch, ratings: Ratings) {
    const seat = match.seats.find(({ agentId }) => agentId === entry.agentId)!;
    const lastPause = pauseFor(entry, seat);
    const { isSettled, ...counts } = this.progress.of(entry, ratings);
    const dueAt = new Date(Date.now() + restAfter(balancedMatches(counts), seat.conduct.responseMs));
    const status = lastPause && entry.status !== 'retired' ? 'paused' : entry.status;
    return { ...counts, lastPause, dueAt, status: isSettled ? 'settled' : status } as const;
  }
}

function pauseFor({ version, matchId, seat }: Entry, { walkedAway, conduct }: RatedSeat): LadderPause | null {
  if (version === REMOTE) {
    const message =
      'It missed three decisions in a row and did not come back, which counts as last place. Join the queue to go on.';
    return walkedAway ? { reason: 'walked-away', message, matchId } : null;
  }
  const remedy = `See GET /api/matches/${matchId}/logs?seat=${seat}, then upload again.`;
  if (walkedAway) {
    const message = `It ran out of time three decisions in a row, which counts as last place. ${remedy}`;
    return { reason: 'timeouts', message, matchId };
  }
  const { decisions, timeouts, illegalActions, errors } = conduct;
  const faults = timeouts + illegalActions + errors;
  if (2 * faults <= decisions) return null;
  return { reason: 'faults', message: `${faults} of its ${decisions} decisions failed. ${remedy}`, matchId };
}
