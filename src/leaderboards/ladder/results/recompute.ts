import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type LadderGame, METHOD_VERSION, Ratings } from '#libs/ratings';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { StoredStandings } from '../ranking/stored-standings.js';
import { Ladder, lockLadder } from './ladder.entity.js';
import { ResultLog } from './result-log.js';
import { LadderResult } from './result.entity.js';

/** Rates a game again from its first result. Readers see the old standings until the new ones are whole. */
@Injectable()
export class Recompute {
  private readonly terms: string;

  constructor(
    private readonly dataSource: DataSource,
    private readonly log: ResultLog,
    private readonly standings: StoredStandings,
    private readonly identity: IdentitySettings,
  ) {
    this.terms = `method ${METHOD_VERSION}, ${identity.ladderEntry} entry`;
  }

  isNeededBy({ computedUnder }: Ladder): boolean {
    return computedUnder !== this.terms;
  }

  all(game: LadderGame): Promise<void> {
    return this.dataSource.transaction(async (transaction) =>
      this.rebuild(transaction, await lockLadder(transaction, game)),
    );
  }

  /** A reason of null lets the result count again. */
  withVoid(game: LadderGame, matchId: string, voidReason: string | null): Promise<LadderResult> {
    return this.dataSource.transaction(async (transaction) => {
      const ladder = await lockLadder(transaction, game);
      const { affected } = await transaction.update(LadderResult, { game, matchId }, { voidReason });
      if (!affected) {
        throw new Refusal('not-found', 'RESULT_NOT_FOUND', `No rated ${game} match with this id has ended.`);
      }
      await this.rebuild(transaction, ladder);
      return transaction.findOneByOrFail(LadderResult, { matchId });
    });
  }

  private async rebuild(transaction: EntityManager, { game, revision }: Ladder): Promise<void> {
    const ratings = new Ratings(game, this.identity.ladderEntry);
    await this.log.replay(ratings, { game }, transaction);
    await this.standings.clear(transaction, game);
    await this.standings.save(transaction, game, ratings);
    await transaction.update(Ladder, game, { computedUnder: this.terms, revision: revision + 1 });
  }
}
