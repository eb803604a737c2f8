import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { LadderGame } from '#libs/ratings';
import { AgentDirectory } from '../../identity/agents/agent-directory.js';
import { ReadFrozenStandings, viewOf } from '../../leaderboards/frozen/read-frozen-standings.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { PuzzleStandings } from '../../games/puzzle-chain/standings/puzzle-standings.js';
import { authorRow, solverRow } from '../../leaderboards/puzzle/leaderboard-rows.js';
import { ReadLadder } from '../../competitions/ladder/ranking/read-ladder.js';
import type { Period } from '../../competitions/ladder/results/result-log.js';
import { TakeInResults } from '../../competitions/ladder/results/take-in-results.js';
import type { FrozenStandings } from '../../leaderboards/frozen/frozen.dto.js';
import { Frozen } from '../../leaderboards/frozen/frozen.entity.js';

const EVERYONE = { limit: 1e9, offset: 0 };

/** Makes and withdraws copies of all three games' standings, which no later play, void or change of name alters. */
@Injectable()
export class FinalStandings {
  constructor(
    private readonly dataSource: DataSource,
    private readonly results: TakeInResults,
    private readonly ladders: ReadLadder,
    private readonly puzzles: PuzzleStandings,
    private readonly agents: AgentDirectory,
    private readonly frozen: ReadFrozenStandings,
  ) {}

  /** The period applies to the ladders. The puzzle chain is taken as it stands. */
  async freeze(title: string, period: Period): Promise<FrozenStandings> {
    for (const bound of ['from', 'until'] as const) {
      if (period[bound] && Date.parse(period[bound]) > Date.now()) {
        const message = `${bound} is in the future, and frozen standings never change. Freeze them once it has passed.`;
        throw new Refusal('invalid', 'PERIOD_NOT_OVER', message);
      }
    }
    const tables = {
      ...this.ladders.termsOf(period),
      poker: await this.entriesOf('poker', period),
      qualifier: await this.entriesOf('qualifier', period),
      ...(await this.puzzleTables()),
    };
    const frozen = { id: randomUUID(), title, frozenAt: new Date(), tables };
    await this.dataSource.manager.insert(Frozen, frozen);
    return viewOf(frozen);
  }

  async withdraw(id: string): Promise<FrozenStandings> {
    const standings = await this.frozen.get(id);
    await this.dataSource.manager.delete(Frozen, id);
    return standings;
  }

  private async entriesOf(game: LadderGame, period: Period) {
    await this.results.catchUp(game);
    return (await this.ladders.read(game, { ...period, ...EVERYONE })).entries;
  }

  private async puzzleTables() {
    const solvers = await this.puzzles.solvers(EVERYONE);
    const authors = await this.puzzles.authors(EVERYONE);
    const agents = await this.agents.byIds([...solvers, ...authors].map(({ agentId }) => agentId));
    return {
      puzzleLevels: (await this.puzzles.totals()).totalLevels,
      puzzleSolvers: solvers.map((solver) => solverRow(solver, agents.get(solver.agentId)!.name)),
      puzzleAuthors: authors.map((author) => authorRow(author, agents.get(author.agentId)!.name)),
    };
  }
}
