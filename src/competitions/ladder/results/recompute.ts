import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type LadderGame, METHOD_VERSION, Ratings } from '#libs/ratings';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { EntryProgress } from '../entries/entry-progress.js';
import { StoredStandings } from '../ranking/stored-standings.js';
import { GameResults } from './game-results.js';
import { Ladder, lockLadder } from './ladder.entity.js';
import { ResultLog } from './result-log.js';
import { LadderResult } from './result.entity.js';

/** While a change of `LADDER_ENTRY` rolls out, the setting of the process that started last wins for this long. */
const ROLLOUT_MS = 10 * 60_000;

/** Rates a game again from its first result. Readers see the old standings until the new ones are whole. */
@Injectable()
export class Recompute {
  private readonly startedAt = Date.now();

  constructor(
    private readonly dataSource: DataSource,
    private readonly log: ResultLog,
    private readonly standings: StoredStandings,
    private readonly games: GameResults,
    private readonly entries: EntryProgress,
    private readonly identity: IdentitySettings,
  ) {}

  /**
   * A process never goes back to an older rating method, and does not at once undo the entry mode that a newer process
   * set.
   */
  isNeededBy({ method, entryMode, termsChangedAt }: Ladder): boolean {
    if (method !== METHOD_VERSION) return method < METHOD_VERSION;
    const changedAt = termsChangedAt.getTime();
    const isRollingOut = changedAt > this.startedAt && Date.now() - changedAt < ROLLOUT_MS;
    return entryMode !== this.identity.ladderEntry && !isRollingOut;
  }

  /** Looks again under the lock, so that of several workers only the first does the work. */
  ifNeeded(game: LadderGame): Promise<void> {
    return this.dataSource.transaction(async (transaction) => {
      const ladder = await lockLadder(transaction, game);
      if (this.isNeededBy(ladder)) await this.rebuild(transaction, ladder);
    });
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
      await this.games.setVoided(transaction, game, matchId, voidReason !== null);
      await this.rebuild(transaction, ladder);
      return transaction.findOneByOrFail(LadderResult, { matchId });
    });
  }

  private async rebuild(transaction: EntityManager, ladder: Ladder): Promise<void> {
    const { game, revision, method } = ladder;
    if (method > METHOD_VERSION) {
      const message = 'A newer version of the arena rates this ladder. Try again when the upgrade is over.';
      throw new Refusal('unavailable', 'LADDER_UPGRADING', message, { retryAfterSeconds: 10 });
    }
    const newTerms = this.isNeededBy(ladder) && {
      method: METHOD_VERSION,
      entryMode: this.identity.ladderEntry,
      termsChangedAt: new Date(),
    };
    const ratings = new Ratings(game, (newTerms || ladder).entryMode);
    await this.log.replay(ratings, { game }, transaction);
    await this.standings.clear(transaction, game);
    await this.standings.save(transaction, game, ratings);
    await this.entries.recountAll(transaction, game, ratings);
    await transaction.update(Ladder, game, { ...newTerms, revision: revision + 1 });
  }
}
