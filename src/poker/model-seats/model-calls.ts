import { Injectable } from '@nestjs/common';
import { log } from '../../platform/logging/log.js';
import type { ModelUsage } from '../hosted-seats/hosted-state.js';
import { modelCallSeconds, modelCost, modelTokens } from '../hosted-seats/metrics.js';
import { SeatPaused } from '../hosted-seats/seat-paused.js';
import type { SeatTerms } from '../hosted-seats/seat-player.js';
import type { Completion, Outage, Question } from './completion.js';
import { ModelBudget } from './model-budget.js';
import { costInUsd, type ModelProfile } from './model-profile.js';
import { ModelSettings } from './model-settings.js';
import type { PresetLimits } from './preset-limits.js';

const PAUSE_MS = 30_000;

const PROFILE_GONE: Outage = { kind: 'provider-error', message: "The seat's model is no longer set up." };

type Reply = { text: string; outage?: undefined } | { text?: undefined; outage: Outage };

/** One seat's way to its model. It spends the caller's budget and adds to the seat's usage. */
export type ModelLine = (question: Question, giveUp?: AbortSignal) => Promise<Reply>;

@Injectable()
export class ModelCalls {
  constructor(
    private readonly settings: ModelSettings,
    private readonly budget: ModelBudget,
  ) {}

  get areOffered(): boolean {
    return this.settings.names.length > 0;
  }

  lineFor(
    profileName: string | undefined,
    { caller, pauseOnOutage }: SeatTerms,
    usage: ModelUsage,
    { timeoutMs = Infinity, maxCalls = Infinity }: PresetLimits = {},
  ): ModelLine {
    const profile = this.settings.profile(profileName);
    const ask: ModelLine = async (question, giveUp) => {
      if (!profile) return { outage: PROFILE_GONE };
      if (usage.calls >= maxCalls) {
        return { outage: { kind: 'budget', message: `The llmMaxCalls of ${maxCalls} are used up.` } };
      }
      // The provider library is large, and most workers never call a model.
      const { complete } = await import('./provider-client.js');
      const reservation = await this.budget.reserve(caller);
      if ('refused' in reservation) return { outage: { kind: 'budget', message: reservation.refused } };

      const startedAt = performance.now();
      const timed = { ...profile, timeoutMs: Math.min(profile.timeoutMs, timeoutMs) };
      const completion = await complete(timed, question, giveUp);
      record(profile, completion, performance.now() - startedAt, usage);
      if ('text' in completion) return { text: completion.text };
      const { isPassing, ...outage } = completion.failure;
      if (isPassing) await reservation.giveBack();
      return { outage };
    };

    return async (question, giveUp) => {
      const reply = await ask(question, giveUp);
      if (!reply.outage || !pauseOnOutage) return reply;
      throw new SeatPaused(reply.outage.kind, reply.outage.message, new Date(Date.now() + PAUSE_MS));
    };
  }
}

function record(profile: ModelProfile, completion: Completion, latencyMs: number, usage: ModelUsage): void {
  const labels = { profile: profile.name };
  usage.calls++;
  usage.latencyMs += Math.round(latencyMs);
  modelCallSeconds.observe(labels, latencyMs / 1000);
  if ('failure' in completion) {
    usage.failedCalls++;
    log.warn({ ...labels, kind: completion.failure.kind }, completion.failure.message);
    return;
  }
  const { inputTokens, outputTokens } = completion;
  const costUsd = costInUsd(profile, inputTokens, outputTokens);
  usage.inputTokens += inputTokens;
  usage.outputTokens += outputTokens;
  usage.costUsd += costUsd;
  modelTokens.inc({ ...labels, direction: 'input' }, inputTokens);
  modelTokens.inc({ ...labels, direction: 'output' }, outputTokens);
  modelCost.inc(labels, costUsd);
}
