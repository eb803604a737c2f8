import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { type ModelAccess, outageKindOf, pauseFor } from '#libs/model-players';
import { type ModelCall, ModelClient, type ModelProfile, type Prompt, type Try } from '#libs/models';
import { type ModelVersion, PlayFailed, versionOfModel } from '#libs/players';
import { FairTurns } from '#libs/threads';
import { log } from '../../platform/logging/log.js';
import { modelCallSeconds, modelCost, modelRequests, modelTokens } from '../metrics.js';
import { ModelBudget } from './model-budget.js';
import { ModelSettings } from './model-settings.js';

export interface CallTerms {
  /** Whose budget is spent. */
  readonly caller: string | null;
  /**
   * The time limit that the player's owner chose for a reply. It applies only if the profile's limit is at least as
   * long.
   */
  readonly timeoutMs?: number;
  /** The settings that the model had when the play was ordered. */
  readonly pinned?: ModelVersion;
  /** Gives up the calls that are still waiting in line. */
  readonly signal?: AbortSignal;
}

@Injectable()
export class ModelCalls {
  private readonly client = new ModelClient();
  /** Callers take turns at each profile, so a caller with many queued calls delays another by one call at most. */
  private readonly turns = new Map<string, FairTurns>();

  constructor(
    private readonly settings: ModelSettings,
    private readonly budget: ModelBudget,
  ) {}

  get areOffered(): boolean {
    return this.settings.names.length > 0;
  }

  /** With no name, the default model. */
  accessTo(
    name: string | undefined,
    { caller, timeoutMs = Infinity, pinned, signal }: CallTerms,
  ): ModelAccess {
    const profile = this.settings.profile(name);
    const ownTimeoutMs = profile && timeoutMs <= profile.timeoutMs ? timeoutMs : undefined;
    return {
      ownTimeoutMs,
      call: async (prompt) => {
        if (!profile)
          throw new PlayFailed('unknown-model', "The player's model is not set up on this arena.");
        if (pinned && !isDeepStrictEqual(pinned, versionOfModel(profile))) {
          throw new PlayFailed(
            'model-changed',
            `The settings of the model "${profile.name}" changed during the run.`,
          );
        }
        const timed = { ...profile, timeoutMs: ownTimeoutMs ?? profile.timeoutMs };
        return this.turnsAt(profile).during(
          caller ?? 'arena',
          () => this.call(timed, prompt, caller, signal),
          signal,
        );
      },
    };
  }

  private turnsAt({ name, callsAtOnce }: ModelProfile): FairTurns {
    if (!this.turns.has(name)) this.turns.set(name, new FairTurns(callsAtOnce, callsAtOnce));
    return this.turns.get(name)!;
  }

  private async call(
    profile: ModelProfile,
    prompt: Prompt,
    caller: string | null,
    signal?: AbortSignal,
  ): Promise<ModelCall> {
    const reservation = await this.budget.reserve(caller);
    if ('refused' in reservation) throw pauseFor('budget', reservation.refused);
    const call = await this.client
      .call(profile, prompt, { whileQueued: signal, onTry: (tried) => reportTry(profile.name, tried) })
      .catch(async (error: unknown) => {
        await reservation.giveBack();
        throw error;
      });
    measure(call);
    if (call.failure && call.costUsd === 0) await reservation.giveBack();
    return call;
  }
}

function reportTry(profile: string, { failure, detail }: Try): void {
  modelRequests.inc({ profile, outcome: failure ? outageKindOf(failure) : 'ok' });
  if (failure) log.warn({ profile, kind: failure.kind, detail }, failure.message);
}

function measure({ profile, latencyMs, tokens, costUsd }: ModelCall): void {
  modelCallSeconds.observe({ profile }, latencyMs / 1000);
  if (!tokens) return;
  modelTokens.inc({ profile, direction: 'input' }, tokens.input);
  modelTokens.inc({ profile, direction: 'output' }, tokens.output);
  if (costUsd !== null) modelCost.inc({ profile }, costUsd);
}
