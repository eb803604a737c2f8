import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type LadderGame, METHOD_VERSION, Ratings } from '#libs/ratings';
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
  ) {}

  /** Does nothing once a newer version of the arena rates the game, whose standings it would spoil. */
  async catchUp(game: LadderGame): Promise<void> {
    for (;;) {
      const seen = await this.dataSource.manager.findOneByOrFail(Ladder, { game });
      if (seen.method > METHOD_VERSION) return;
      if (this.recompute.isNeededBy(seen)) await this.recompute.ifNeeded(game);
      const matches = await this.games.after(game, seen.finishNumber, BATCH);
      if (matches.length === 0) return;
      await this.dataSource.transaction(async (transaction) => {
        const ladder = await lockLadder(transaction, game);
        if (ladder.finishNumber === seen.finishNumber && ladder.method === METHOD_VERSION) {
          await this.takeIn(transaction, ladder, matches);
        }
      });
    }
  }

  private async takeIn(transaction: EntityManager, ladder: Ladder, matches: EndedMatch[]): Promise<void> {
    const { game, entryMode } = ladder;
    await transaction.update(Ladder, game, { finishNumber: matches.at(-1)!.finishNumber });

    const results = matches
      .filter(({ isRated }) => isRated)
      .map(({ finishNumber, matchId, endedAt, seats }) => {
        const agentIds = seats.flatMap(({ agentId }) => agentId ?? []);
        return { game, finishNumber, matchId, endedAt, seats, agentIds };
      });
    await transaction.insert(LadderResult, results);

    const players = results.flatMap(({ agentIds }) => agentIds);
    const ratings = new Ratings(game, entryMode, await this.standings.ofHouseAnd(players, game, transaction));
    for (const { seats } of results) ratings.add(seats);
    await this.standings.save(transaction, game, ratings);
    await this.entries.after(transaction, game, matches, ratings);
  }
}
