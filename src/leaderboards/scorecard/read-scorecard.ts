import { Injectable } from '@nestjs/common';
import type { LadderGame } from '#libs/ratings';
import { AgentDirectory } from '../../identity/agents/agent-directory.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';
import { SolverRecords } from '../../games/puzzle-chain/standings/solver-records.js';
import { PausedEntries } from '../../competitions/ladder/entries/paused-entries.js';
import { hundredths, ratingOf } from '../../competitions/ladder/ladder-views.js';
import { type PlacedStanding, StoredStandings } from '../../competitions/ladder/ranking/stored-standings.js';
import type { Scorecard, ScorecardLine } from './scorecard.dto.js';

@Injectable()
export class ReadScorecard {
  constructor(
    private readonly agents: AgentDirectory,
    private readonly standings: StoredStandings,
    private readonly paused: PausedEntries,
    private readonly puzzles: SolverRecords,
  ) {}

  async of(agentId: string): Promise<Scorecard> {
    const [agent] = isUuid(agentId) ? (await this.agents.byIds([agentId])).values() : [];
    if (!agent) throw new Refusal('not-found', 'AGENT_NOT_FOUND', 'No agent has this id.');
    const { id, name, active, createdAt } = agent;
    const standings = await this.standings.ofAgent(id);
    const qualifier = await this.linesIn('qualifier', standings);
    return {
      agent: { id, name, active, createdAt },
      poker: await this.linesIn('poker', standings),
      qualifier: qualifier.find(({ version }) => version === null) ?? null,
      qualifierVersions: qualifier.filter(({ version }) => version !== null),
      puzzles: await this.puzzles.of(id),
    };
  }

  private async linesIn(game: LadderGame, standings: PlacedStanding[]): Promise<ScorecardLine[]> {
    const own = standings.filter((placed) => placed.game === game);
    const competitors = own.map(({ standing }) => standing);
    const isPaused = await this.paused.among(game, competitors);
    return own
      .map((placed) => lineOf(placed, isPaused(placed.standing)))
      .sort((one, other) => (other.version ?? 0) - (one.version ?? 0));
  }
}

function lineOf({ game, rank, standing }: PlacedStanding, paused: boolean): ScorecardLine {
  const { version, matches, sumOfPlaces, walkaways } = standing;
  const { responseMs, ...counts } = standing.conduct;
  // The Qualifier's door times only the decisions that were answered.
  const timed = counts.decisions - (game === 'qualifier' && version === null ? counts.timeouts : 0);
  return {
    version,
    paused,
    skill: { rank, ...ratingOf(standing), meanPlace: hundredths(sumOfPlaces / matches) },
    reliability: {
      ...counts,
      walkaways,
      meanResponseMs: timed > 0 ? hundredths(responseMs / timed) : null,
    },
  };
}
