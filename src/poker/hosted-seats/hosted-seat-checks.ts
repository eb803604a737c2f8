import { Injectable } from '@nestjs/common';
import { Refusal } from '../../platform/errors/refusal.js';
import type { ModelAvailability } from '../model-seats/model-availability.dto.js';
import { ModelBudget } from '../model-seats/model-budget.js';
import { ModelSettings } from '../model-seats/model-settings.js';
import { SandboxTime } from '../sandbox-seats/sandbox-time.js';
import { SourceCheck } from '../sandbox-seats/source-check.js';

interface AnyPlayer {
  readonly source?: string;
  readonly preset?: string;
  readonly model?: string;
}

/** What is checked before a match or an evaluation is created. It parses source and never runs it. */
@Injectable()
export class HostedSeatChecks {
  constructor(
    private readonly settings: ModelSettings,
    private readonly modelBudget: ModelBudget,
    private readonly sandboxTime: SandboxTime,
    private readonly sourceCheck: SourceCheck,
  ) {}

  /** Throws a `Refusal` unless every hosted seat among the players can play. Not for use in a transaction. */
  async require(
    players: readonly AnyPlayer[],
    caller: string | null,
    pathOf = (index: number) => `players[${index}]`,
  ): Promise<void> {
    for (const [index, player] of players.entries()) {
      if (player.source !== undefined) await this.sourceCheck.require(player.source, pathOf(index));
      this.requireModel(player, pathOf(index));
    }
    if (players.some(({ source }) => source !== undefined)) await this.sandboxTime.requireRoom(caller);
    if (players.some(({ preset }) => preset !== undefined)) await this.modelBudget.requireRoom(caller);
  }

  async modelAvailability(): Promise<ModelAvailability> {
    const profile = this.settings.profile();
    return {
      available: profile !== undefined && !(await this.modelBudget.isSpentForToday()),
      provider: profile?.provider ?? null,
      models: this.settings.names,
    };
  }

  private requireModel({ source, preset, model }: AnyPlayer, path: string): void {
    if (preset === undefined && model === undefined) return;
    if (preset === undefined && source === undefined) {
      throw new Refusal('invalid', 'MODEL_NOT_USED', `${path}.model goes only with a preset or a source.`);
    }
    const { names } = this.settings;
    if (names.length === 0) {
      const message = `${path} needs a model, and this arena has no model provider. Its operator can set LLM_MODEL.`;
      throw new Refusal('unavailable', 'NO_MODEL_PROVIDER', message);
    }
    if (!this.settings.profile(model)) {
      throw new Refusal('invalid', 'UNKNOWN_MODEL', `${path}.model must be one of: ${names.join(', ')}.`);
    }
  }
}
