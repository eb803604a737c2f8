import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { balancedMatches, type LadderGame, type MatchCounts, type Ratings } from '#libs/ratings';
import { LadderSettings } from '../ladder-settings.js';
import { Entry, lockEntries, REMOTE } from './entry.entity.js';

/** An entry's count of matches includes only those that count towards its rating. */
@Injectable()
export class EntryProgress {
  constructor(private readonly settings: LadderSettings) {}

  of({ agentId, version }: Entry, ratings: Ratings): MatchCounts & { isSettled: boolean } {
    const standing = ratings.of({ agentId, version: version === REMOTE ? null : version, house: null });
    const { matches, sharedMatches } = standing;
    const isSettled = version !== REMOTE && balancedMatches(standing) >= this.settings.matchesPerVersion;
    return { matches, sharedMatches, isSettled };
  }

  /**
   * Called after a recomputation. A settled version whose matches no longer all count plays again, unless it has been
   * replaced.
   */
  async recountAll(transaction: EntityManager, game: LadderGame, ratings: Ratings): Promise<void> {
    await lockEntries(transaction);
    const entries = await transaction.find(Entry, { where: { game }, order: { version: 'ASC' } });
    const newest = new Map(entries.map(({ agentId, version }) => [agentId, version]));
    for (const entry of entries) {
      const { agentId, version } = entry;
      const { isSettled, ...counts } = this.of(entry, ratings);
      if (counts.matches === entry.matches && counts.sharedMatches === entry.sharedMatches) continue;
      const resumed = version === newest.get(agentId) ? 'waiting' : 'retired';
      const unsettled = entry.status === 'settled' ? resumed : entry.status;
      const status = isSettled ? 'settled' : unsettled;
      await transaction.update(Entry, { game, agentId, version }, { ...counts, status });
    }
  }
}
