import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type LadderGame, Ratings } from '#libs/ratings';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { ReleaseEntries } from '../entries/release-entries.js';
import { StoredStandings } from '../ranking/stored-standings.js';
import { type EndedMatch, GameResults } from './game-results.js';
import { Ladder, lockLadder } from './ladder.entity.js';
import { Recompute } from './recompute.js';
import { LadderResult } from './result.entity.js';

const BATCH = 100;

/** Follows each game's results. A batch, the standings that it moves and the cursor are committed together. */
@Injectable()
export class TakeInResults {
  constructor(
    private readonly dataSource: DataSource,
    private readonly games: GameResults,
    private readonly standings: StoredStandings,
    private readonly recompute: Recompute,
    private readonly entries: ReleaseEntries,
    private readonly identity: IdentitySettings,
  ) {}

  async catchUp(game: LadderGame): Promise<void> {
    for (;;) {
      const ladder = await this.dataSource.manager.findOneByOrFail(Ladder, { game });
      if (this.recompute.isNeededBy(ladder)) await this.recompute.all(game);
      const matches = await this.games.after(game, ladder.finishNumber, BATCH);
      if (matches.length === 0) return;
      await this.dataSource.transaction(async (transaction) => {
        const { finishNumber } = await lockLadder(transaction, game);
        if (finishNumber === ladder.finishNumber) await this.takeIn(transaction, game, matches);
      });
    }
  }

  private async takeIn(transaction: EntityManager, game: LadderGame, matches: EndedMatch[]): Promise<void> {
    await transaction.update(Ladder, game, { finishNumber: matches.at(-1)!.finishNumber });
    if (game === 'poker') await this.entries.after(transaction, matches);

    const results = matches
      .filter(({ isRated }) => isRated)
      .map(({ finishNumber, matchId, endedAt, seats }) => {
        const agentIds = seats.flatMap(({ agentId }) => agentId ?? []);
        return { game, finishNumber, matchId, endedAt, seats, agentIds };
      });
    if (results.length === 0) return;
    await transaction.insert(LadderResult, results);

    const players = results.flatMap(({ agentIds }) => agentIds);
    const known = await this.standings.ofHouseAnd(players, game, transaction);
    const ratings = new Ratings(game, this.identity.ladderEntry, known);
    for (const { seats } of results) ratings.add(seats);
    await this.standings.save(transaction, game, ratings);
  }
}
