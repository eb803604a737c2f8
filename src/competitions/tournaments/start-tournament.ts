import { Injectable } from '@nestjs/common';
import { type Block, estimateUse } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import type { PlayerSpec } from '#libs/players';
import { newSecretSeed } from '#libs/seeded-random';
import {
  BadPlan,
  countObservations,
  defaultFormat,
  type PlannedPlayer,
  lineUpOf,
  namesOf,
  planGame,
  requireEnoughLoaded,
  requireGoodNames,
  tournamentBlockId,
  tournamentBlocks,
  type TournamentPlan,
  trialBlocks,
} from '#libs/tournament';
import { Refusal } from '../../platform/errors/refusal.js';
import { SourceCheck } from '../../players/code/source-check.js';
import { ModelBudget } from '../../players/models/model-budget.js';
import { ModelSettings } from '../../players/models/model-settings.js';
import { PlayerChecks } from '../../players/player-checks.js';
import { nameOf } from '../../players/player.dto.js';
import { OrderRun } from '../runs/order-run.js';
import type { StartTournamentRequest } from './tournament.dto.js';
import { type StoredPlan, TOURNAMENT } from './tournament.js';

/**
 * The server stores a row for each block and plans them inside a request, so its limit is lower than the command
 * line's.
 */
const MAX_OBSERVATIONS_HERE = 2_000_000;

const pathOf = (index: number) => `players[${index}]`;

@Injectable()
export class StartTournament {
  constructor(
    private readonly players: PlayerChecks,
    private readonly sourceCheck: SourceCheck,
    private readonly models: ModelSettings,
    private readonly modelBudget: ModelBudget,
    private readonly runs: OrderRun,
  ) {}

  /** Returns its id. */
  async start(request: StartTournamentRequest, agentId: string, key: string | undefined): Promise<string> {
    const { plan, specs, blocks, size } = await this.prepare(request, agentId);
    const trials = trialBlocks(plan, specs, gameNamed);
    const first = (trials.length > 0 ? trials : blocks).map((block) => ({
      block,
      name: tournamentBlockId(plan, block),
    }));
    const models = specs.map(
      (_, player) => Object.values(plan.players[player]?.versions ?? {})[0]?.model ?? null,
    );
    const lineUp = { names: namesOf(plan), specs, models, limits: plan.limits };
    const run = {
      kind: TOURNAMENT,
      agentId,
      plan: { ...plan, isOnTrial: trials.length > 0 },
      lineUp,
      blocks: first,
      size,
    };
    const requireMeans = () => this.requireModelCalls(plan, agentId);
    return this.runs.order({ run, allBlocks: blocks, key, request, requireMeans });
  }

  /** Why today's model calls will not cover the plan, if they will not. */
  async overQuota(plan: StoredPlan, agentId: string): Promise<string | undefined> {
    try {
      await this.requireModelCalls(plan, agentId);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  /** Checks the request and works out what it would play and cost, without starting it. */
  async prepare(
    request: StartTournamentRequest,
    agentId: string,
  ): Promise<{ plan: StoredPlan; specs: PlayerSpec[]; blocks: Block[]; size: number }> {
    try {
      const { plan, entrants } = await this.planOf(request, `agent:${agentId}`);
      const size = countObservations(plan, gameNamed, MAX_OBSERVATIONS_HERE);
      const specs = lineUpOf(plan, entrants);
      const blocks = tournamentBlocks(plan, specs, gameNamed);
      const expected = await estimateUse(blocks, specs, gameNamed, ({ model }) => this.models.profile(model));
      return { plan: { ...plan, isOnTrial: false, expected }, specs, blocks, size };
    } catch (error) {
      throw error instanceof BadPlan ? new Refusal('invalid', 'INVALID_TOURNAMENT', error.message) : error;
    }
  }

  private requireModelCalls({ expected }: StoredPlan, agentId: string): Promise<void> {
    const calls = expected.reduce((sum, use) => sum + use.calls, 0);
    return this.modelBudget.requireRoomFor(`agent:${agentId}`, calls);
  }

  private async planOf(
    request: StartTournamentRequest,
    caller: string,
  ): Promise<{ plan: TournamentPlan; entrants: PlayerSpec[] }> {
    const games = [...new Set(request.games)].map(gameNamed);
    const names = request.players.map((player, index) => nameOf(player, `player ${index + 1}`));
    requireGoodNames(
      names,
      names.map((_, index) => pathOf(index)),
      'Send name to choose another.',
    );
    const entrants = request.players.map((player, index) =>
      this.players.specOf(player, games, pathOf(index)),
    );
    const { format = defaultFormat(entrants), seed = newSecretSeed(), size } = request;
    const parts = games.map((game) => planGame(game, format, entrants, size));
    await this.players.requireMeans(entrants, caller, pathOf);

    const players: PlannedPlayer[] = [];
    for (const [index, spec] of entrants.entries()) {
      const problem = 'source' in spec ? await this.sourceCheck.problemIn(spec.source, caller) : undefined;
      const versions = Object.fromEntries(
        games.map((game) => [game.name, this.players.versionOf(spec, game)]),
      );
      players.push({ name: names[index]!, versions, notLoaded: problem && `${problem.message}.` });
    }
    requireEnoughLoaded(players);
    return { plan: { seed, format, games: parts, players, limits: request.agentLimits }, entrants };
  }
}
