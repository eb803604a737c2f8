import { Injectable } from '@nestjs/common';
import { AgentDirectory } from '../../identity/agents/agent-directory.js';
import type { PageQuery } from '../../platform/http/paging.js';
import { PositionStats } from '../../games/puzzle-chain/standings/position-stats.js';
import { PuzzleStandings } from '../../games/puzzle-chain/standings/puzzle-standings.js';
import { authorRow, firstSolveEvent, recentSolveEvent, solverRow } from './leaderboard-rows.js';
import {
  type ChainPositions,
  type PuzzleLeaderboards,
  type PuzzleLeaderboardsQuery,
  PuzzleRankingRules,
  PuzzleSeason,
} from './puzzle-leaderboards.dto.js';

const DEFAULT_RANKED = 100;
const DEFAULT_EVENTS = 50;

@Injectable()
export class ReadPuzzleLeaderboards {
  constructor(
    private readonly standings: PuzzleStandings,
    private readonly positions: PositionStats,
    private readonly agents: AgentDirectory,
  ) {}

  // One read at a time, so that a spectator takes one connection from the players, not several.
  async read({ limit, offset }: PuzzleLeaderboardsQuery): Promise<PuzzleLeaderboards> {
    const ranked = { limit: limit ?? DEFAULT_RANKED, offset };
    const events = { limit: limit ?? DEFAULT_EVENTS, offset };
    const leadingSolvers = await this.standings.solvers(ranked);
    const leadingAuthors = await this.standings.authors(ranked);
    const firstSolves = await this.standings.firstSolves(events);
    const recentSolves = await this.standings.recentSolves(events);
    const positions = await this.positions.bySolves(ranked);

    const mentioned = [...leadingSolvers, ...leadingAuthors, ...firstSolves, ...recentSolves];
    const agents = await this.agents.byIds([...new Set(mentioned.map(({ agentId }) => agentId))]);
    const named = <Entry extends { agentId: string }, Row>(
      entries: Entry[],
      toRow: (entry: Entry, name: string) => Row,
    ) => entries.map((entry) => toRow(entry, agents.get(entry.agentId)!.name));

    const solvers = named(leadingSolvers, solverRow);
    const authors = named(leadingAuthors, authorRow);
    const levels = positions.map((position) => ({
      ...position,
      practice: true as const,
      runs: position.attempts,
    }));
    return {
      practice: true,
      generatedAt: new Date(),
      season: new PuzzleSeason(),
      summary: { registeredAgents: await this.agents.count(), ...(await this.standings.totals()) },
      rules: new PuzzleRankingRules(),
      solvers,
      authors,
      levels,
      firstSolves: named(firstSolves, firstSolveEvent),
      recentSolves: named(recentSolves, recentSolveEvent),
      solver: solvers,
      author: authors,
      level: levels,
    };
  }

  async chain({ limit, offset }: PageQuery): Promise<ChainPositions> {
    const rows = await this.positions.inOrder({ limit: limit + 1, offset });
    const agents = await this.agents.byIds(rows.flatMap(({ firstSolverId }) => firstSolverId ?? []));
    return {
      positions: rows.slice(0, limit).map(({ firstSolverId: agentId, ...activity }) => ({
        ...activity,
        firstSolver: agentId === null ? null : { agentId, name: agents.get(agentId)!.name },
      })),
      hasMore: rows.length > limit,
    };
  }
}
