import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Refusal } from '../../../platform/errors/refusal.js';
import { changeOf } from '../match/change.js';
import type { Match } from '../match/match.js';
import { MatchReader } from './match-reader.js';
import { MatchWriter } from './match-writer.js';

const MAX_ATTEMPTS = 12;

/** Changes the match in place. A refusal is returned, not thrown, since what was changed before it is still kept. */
type Update = (match: Match) => Promise<Refusal | undefined> | Refusal | undefined;

@Injectable()
export class MatchUpdates {
  constructor(
    private readonly reader: MatchReader,
    private readonly writer: MatchWriter,
  ) {}

  /**
   * Reads, updates and writes a match, and repeats that if another writer came between. It starts from this process's
   * cached copy, which saves a read when the write succeeds. The cache is trusted for nothing else. `along` is
   * committed with any change that was not refused.
   */
  async apply(
    id: string,
    update: Update,
    along?: (transaction: EntityManager) => Promise<void>,
  ): Promise<Match> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const recalled = attempt === 0 ? this.reader.recall(id) : undefined;
      const match = recalled ?? (await this.reader.require(id));
      const refusal = await update(match);
      const isCurrent = match.hasChanged
        ? await this.writer.save(changeOf(match, Date.now()), refusal ? undefined : along)
        : !recalled;
      if (!isCurrent) continue;
      if (refusal) throw refusal;
      return match;
    }
    throw new Refusal('conflict', 'MATCH_BUSY', 'Other requests keep changing this match. Try again.');
  }
}
