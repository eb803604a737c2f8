import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import {
  defaultField,
  defaultSize,
  evaluationBlockId,
  evaluationBlocks,
  type EvaluationPlan,
  faultInLineUp,
  flawInField,
} from '#libs/evaluation';
import type { Game } from '#libs/game';
import { gameNamed } from '#libs/games';
import { faultInStakes } from '#libs/holdem-evaluation';
import type { PlayerSpec } from '#libs/players';
import { newSecretSeed } from '#libs/seeded-random';
import { Refusal } from '../../platform/errors/refusal.js';
import { PlayerChecks } from '../../players/player-checks.js';
import { nameOf } from '../../players/player.dto.js';
import { OrderRun } from '../runs/order-run.js';
import { EVALUATION } from './evaluation.js';
import type { EvaluationPlayer, StartEvaluationRequest } from './start-evaluation.dto.js';

const pathOf = (index: number): string => ['candidate', 'baseline'][index] ?? `field[${index - 2}]`;

const invalid = (message: string) => new Refusal('invalid', 'INVALID_REQUEST', message);

@Injectable()
export class StartEvaluation {
  constructor(
    private readonly players: PlayerChecks,
    private readonly runs: OrderRun,
  ) {}

  /** Returns its id. */
  async start(request: StartEvaluationRequest, agentId: string, key: string | undefined): Promise<string> {
    const game = gameNamed(request.game);
    const {
      candidate,
      baseline,
      field = defaultField(game).map((policy) => ({ policy })),
      agentLimits: limits,
    } = request;
    const fieldFlaw = flawInField(game, field.length);
    if (fieldFlaw) throw invalid(`field ${fieldFlaw}.`);
    const players: EvaluationPlayer[] = [candidate, baseline, ...field];
    players.forEach(requireHosted);
    const specs = players.map((player, index) => this.players.specOf(player, [game], pathOf(index)));
    const plan: EvaluationPlan = {
      game: game.name,
      rulesVersion: game.rulesVersion,
      settings: settingsOf(request, game),
      size: sizeOf(request, game, specs),
      seed: request.seed ?? newSecretSeed(),
      names: players.map((player, index) => nameOf(player, pathOf(index))),
      versions: specs.map((spec) => this.players.versionOf(spec, game)),
    };
    const lineUpFault = faultInLineUp(game, plan.settings, specs);
    if (lineUpFault) throw new Refusal('invalid', 'INVALID_PLAYER', lineUpFault);
    const blocks = evaluationBlocks(game, plan, specs).map((block) => ({
      block,
      name: evaluationBlockId(plan, block),
    }));
    const lineUp = {
      names: plan.names,
      specs,
      models: plan.versions.map(({ model }) => model ?? null),
      limits,
    };
    const requireMeans = () => this.players.require(specs, `agent:${agentId}`, pathOf);
    return this.runs.order({
      run: { kind: EVALUATION, agentId, plan, lineUp, blocks },
      key,
      request,
      requireMeans,
    });
  }
}

function requireHosted({ remote, agentId, memoryToken }: EvaluationPlayer, index: number): void {
  const refuse = (flaw: string) =>
    new Refusal(
      'invalid',
      'INVALID_PLAYER',
      `${pathOf(index)} ${flaw}: every deal is played more than once, and it could remember the cards.`,
    );
  if (remote === true || agentId !== undefined) throw refuse('cannot be a remote seat');
  if (memoryToken !== undefined) throw refuse('cannot have a memoryToken');
}

function settingsOf(
  { game, startingStack, smallBlind, bigBlind, ante }: StartEvaluationRequest,
  { defaultSettings }: Game,
): unknown {
  const stakes = { startingStack, smallBlind, bigBlind, ante };
  if (game !== 'poker') {
    if (isDeepStrictEqual(stakes, gameNamed('poker').defaultSettings)) return defaultSettings;
    throw invalid('The stack, the blinds and the ante are for poker alone.');
  }
  const fault = faultInStakes(stakes);
  if (fault) throw new Refusal('invalid', 'INVALID_STAKES', fault);
  return stakes;
}

function sizeOf({ size, deals }: StartEvaluationRequest, game: Game, specs: readonly PlayerSpec[]): number {
  if (deals !== undefined && (size !== undefined || game.name !== 'poker')) {
    throw invalid("deals is poker's word for size. Give only size.");
  }
  const asked = deals ?? size ?? defaultSize(game, specs);
  const { min, max } = game.scoring.sizes;
  if (asked < min || asked > max)
    throw invalid(`${deals === undefined ? 'size' : 'deals'} must be from ${min} to ${max}.`);
  return asked;
}
