import { Injectable } from '@nestjs/common';
import {
  conservativeBound,
  counts,
  type Competitor,
  isProvisional,
  type LadderGame,
  placeOf,
  type Standing,
} from '#libs/ratings';
import { AgentDirectory } from '../../identity/agents/agent-directory.js';
import { IdentitySettings } from '../../identity/identity-settings.js';
import { PausedEntries } from './entries/paused-entries.js';
import type { LadderCompetitor, LadderEntry, LadderRating } from './ranking/ladder.dto.js';
import type { RankedStanding } from './ranking/stored-standings.js';
import type { LadderResult } from './results/result.entity.js';
import type { LadderResultView } from './results/results.dto.js';

export const hundredths = (value: number) => Math.round(value * 100) / 100;

export const ratingOf = (standing: Standing): LadderRating => ({
  rating: hundredths(conservativeBound(standing.skill)),
  mu: hundredths(standing.skill.mu),
  sigma: hundredths(standing.skill.sigma),
  provisional: isProvisional(standing),
  matches: standing.matches,
  sharedMatches: standing.sharedMatches,
});

/** What the public sees of standings and results, under the names that the agents have now. */
@Injectable()
export class LadderViews {
  constructor(
    private readonly agents: AgentDirectory,
    private readonly identity: IdentitySettings,
    private readonly paused: PausedEntries,
  ) {}

  async entries(game: LadderGame, standings: RankedStanding[]): Promise<LadderEntry[]> {
    const competitors = standings.map(({ standing }) => standing);
    const named = await this.namer(competitors);
    const isPaused = await this.paused.among(game, competitors);
    return standings.map(({ rank, standing }) => ({
      rank,
      ...named(standing),
      ...ratingOf(standing),
      ...(isPaused(standing) && { paused: true }),
    }));
  }

  async results(results: LadderResult[]): Promise<LadderResultView[]> {
    const named = await this.namer(results.flatMap(({ seats }) => seats));
    return results.map(({ matchId, endedAt, voidReason, seats }) => ({
      matchId,
      endedAt,
      counted: voidReason === null && counts(seats, this.identity.ladderEntry),
      voidReason,
      seats: seats
        .map((seat) => ({
          ...named(seat),
          place: placeOf(seat, seats),
          walkedAway: seat.walkedAway,
          netBigBlinds: seat.chips ? hundredths(seat.chips.netBigBlinds) : null,
        }))
        .sort((one, other) => one.place - other.place),
    }));
  }

  private async namer(competitors: Competitor[]): Promise<(competitor: Competitor) => LadderCompetitor> {
    const agents = await this.agents.byIds(competitors.flatMap(({ agentId }) => agentId ?? []));
    return ({ agentId, version, house }) => ({
      name: house ?? agents.get(agentId!)!.name,
      agentId,
      house: house !== null,
      version,
    });
  }
}
