import { Injectable } from '@nestjs/common';
import { type ModelCall, ModelClient, type ModelProfile, type Prompt, type Try } from '#libs/models';
import { log } from '../../platform/logging/log.js';
import type { ModelUsage } from '../hosted-seats/hosted-state.js';
import { modelCallSeconds, modelCost, modelRequests, modelTokens } from '../hosted-seats/metrics.js';
import { SeatFailed } from '../hosted-seats/seat-failed.js';
import { ModelBudget } from './model-budget.js';
import { ModelSettings } from './model-settings.js';
import { outageKindOf, pauseFor } from './model-trouble.js';

/** One seat's way to its model. It spends the caller's budget and adds to the seat's usage. */
export interface SeatModel {
  /** Throws `SeatPaused` if a budget is spent, and `SeatFailed` if the model is gone. */
  readonly call: (prompt: Prompt) => Promise<ModelCall>;
  /** The match's limit for a reply, unless the profile's is shorter. To run out of this one is the seat's own fault. */
  readonly ownTimeoutMs: number | undefined;
}

@Injectable()
export class ModelCalls {
  private readonly client = new ModelClient();

  constructor(
    private readonly settings: ModelSettings,
    private readonly budget: ModelBudget,
  ) {}

  get areOffered(): boolean {
    return this.settings.names.length > 0;
  }

  forSeat(
    profileName: string | undefined,
    caller: string | null,
    usage: ModelUsage,
    timeoutMs = Infinity,
  ): SeatModel {
    const profile = this.settings.profile(profileName);
    const ownTimeoutMs = profile && timeoutMs <= profile.timeoutMs ? timeoutMs : undefined;
    return {
      ownTimeoutMs,
      call: async (prompt) => {
        if (!profile) throw new SeatFailed('unknown-model', "The seat's model is not set up on this arena.");
        const call = await this.call(
          { ...profile, timeoutMs: ownTimeoutMs ?? profile.timeoutMs },
          prompt,
          caller,
        );
        addUsage(usage, call);
        return call;
      },
    };
  }

  private async call(profile: ModelProfile, prompt: Prompt, caller: string | null): Promise<ModelCall> {
    const reservation = await this.budget.reserve(caller);
    if ('refused' in reservation) throw pauseFor('budget', reservation.refused);
    const call = await this.client.call(profile, prompt, {
      onTry: (tried) => reportTry(profile.name, tried),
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

function addUsage(usage: ModelUsage, { failure, latencyMs, tokens, costUsd }: ModelCall): void {
  usage.calls++;
  usage.latencyMs += latencyMs;
  if (failure) {
    usage.failedCalls++;
    return;
  }
  usage.inputTokens += tokens?.input ?? 0;
  usage.outputTokens += tokens?.output ?? 0;
  usage.costUsd = usage.costUsd === null || costUsd === null ? null : usage.costUsd + costUsd;
}
