import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Game, policyCalled, policyNamesOf } from '#libs/game';
import { isCode, isModel, type PlayerSpec, type PlayerVersion, versionOf } from '#libs/players';
import { Refusal } from '../platform/errors/refusal.js';
import { PythonSupport } from './code/python-support.entity.js';
import { hasCode, readCode } from './code/read-code.js';
import { SandboxTime } from './code/sandbox-time.js';
import { SourceCheck } from './code/source-check.js';
import { SAYS_EVERY_SECONDS } from './code/worker-python.js';
import type { ModelAvailability } from './models/model-availability.dto.js';
import { ModelBudget } from './models/model-budget.js';
import { ModelSettings } from './models/model-settings.js';
import type { PlayerRequest } from './player.dto.js';

/** What is checked before players are seated. It parses code and never runs it. `path` is a place in the request. */
@Injectable()
export class PlayerChecks {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: ModelSettings,
    private readonly modelBudget: ModelBudget,
    private readonly sandboxTime: SandboxTime,
    private readonly sourceCheck: SourceCheck,
  ) {}

  /** Throws a `Refusal` unless the request names one player who can play all these games. */
  specOf(request: PlayerRequest, games: readonly Game[], path: string): PlayerSpec {
    const { policy, preset, model } = request;
    const isCodeGiven = hasCode(request);
    const kinds = [
      policy !== undefined,
      isCodeGiven,
      preset !== undefined || (model !== undefined && !isCodeGiven && !policy),
    ];
    if (kinds.filter(Boolean).length !== 1) {
      throw new Refusal(
        'invalid',
        'INVALID_PLAYER',
        `${path} needs exactly one of policy, source, files, zip and model or preset.`,
      );
    }
    if (isCodeGiven) return { ...readCode(request, path), model };
    if (policy === undefined) {
      requireAmong(
        games.flatMap(({ prompts }) => Object.keys(prompts.styles)),
        preset,
        `${path}.preset`,
      );
      return { preset, model };
    }
    if (model !== undefined) throw modelNotUsed(path);
    for (const game of games) requireAmong(policyNamesOf(game), policy, `${path}.policy`, ` in ${game.name}`);
    return { policy: policyCalled(games[0]!, policy) };
  }

  /** Throws a `Refusal` unless the arena can run these players for the caller. Not for use in a transaction. */
  async require(
    specs: readonly PlayerSpec[],
    caller: string | null,
    pathOf: (index: number) => string,
  ): Promise<void> {
    for (const [index, spec] of specs.entries()) {
      if ('source' in spec) await this.sourceCheck.require(spec.source, pathOf(index), caller);
    }
    await this.requireMeans(specs, caller, pathOf);
  }

  /** Makes the same checks, except that it does not parse the players' code. */
  async requireMeans(
    specs: readonly PlayerSpec[],
    caller: string | null,
    pathOf: (index: number) => string,
  ): Promise<void> {
    specs.forEach((spec, index) => this.requireModel(spec, pathOf(index)));
    if (specs.some((spec) => 'files' in spec)) await this.requirePython();
    if (specs.some(isCode)) await this.sandboxTime.requireRoom(caller);
    if (specs.some(isModel)) await this.modelBudget.requireRoom(caller);
  }

  versionOf(spec: PlayerSpec, game: Game): PlayerVersion {
    return versionOf(spec, game, this.settings.profile('model' in spec ? spec.model : undefined));
  }

  async modelAvailability(): Promise<ModelAvailability> {
    const profile = this.settings.profile();
    return {
      available: profile !== undefined && !(await this.modelBudget.isSpentForToday()),
      provider: profile?.provider ?? null,
      models: this.settings.names,
    };
  }

  private requireModel(spec: PlayerSpec, path: string): void {
    const model = 'model' in spec ? spec.model : undefined;
    if (!isModel(spec) && model === undefined) return;
    const { names } = this.settings;
    if (names.length === 0) {
      const message = `${path} needs a model, and this arena has no model provider. Its operator can set LLM_MODEL.`;
      throw new Refusal('unavailable', 'NO_MODEL_PROVIDER', message);
    }
    if (!this.settings.profile(model)) {
      throw new Refusal('invalid', 'UNKNOWN_MODEL', `${path}.model must be one of: ${names.join(', ')}.`);
    }
  }

  /** If no worker is running, the last report is trusted, so that work can wait for workers that scale up from zero. */
  private async requirePython(): Promise<void> {
    const rows = await this.dataSource.manager.find(PythonSupport);
    const [able, unable] = [true, false].map((answer) => rows.find(({ isAble }) => isAble === answer));
    if (!unable || (able && unable.saidAt.getTime() - able.saidAt.getTime() < 3000 * SAYS_EVERY_SECONDS))
      return;
    throw new Refusal(
      'unavailable',
      'NO_PYTHON',
      `No worker of this arena can run Python. ${unable.reason!}`,
    );
  }
}

export const modelNotUsed = (path: string): Refusal =>
  new Refusal('invalid', 'MODEL_NOT_USED', `${path}.model goes only with a preset or a source.`);

function requireAmong(names: readonly string[], given: string | undefined, path: string, where = ''): void {
  if (given === undefined || names.includes(given)) return;
  throw new Refusal(
    'invalid',
    'INVALID_REQUEST',
    `${path} must be one of: ${[...new Set(names)].join(', ')}${where}.`,
  );
}
