import { sitsOut } from '#libs/sandbox';
import { Field, OptionalField } from '../../platform/http/field.js';
import {
  anyObject,
  boolean,
  choice,
  integer,
  nullable,
  number,
  object,
  text,
} from '../../platform/http/shapes.js';
import { type HostedState, newHostedState, SEAT_FAULT_KINDS, type SeatFaultKind } from './hosted-state.js';
import { SeatFailure } from './seat-failure.dto.js';

const MICRODOLLARS = 1e6;

export class SeatLogLine {
  @Field(integer()) handNumber!: number;

  @Field(choice(['log', ...SEAT_FAULT_KINDS]), {
    description: '`log` is console output. The rest are faults.',
  })
  kind!: 'log' | SeatFaultKind;

  @Field(text()) text!: string;
  @OptionalField(integer(), { description: 'Where in the source the fault arose, from 1.' }) line?: number;
}

export class ModelUsageReport {
  @Field(integer()) calls!: number;
  @Field(integer(), { description: 'Calls that the provider did not answer.' }) failedCalls!: number;
  @Field(integer(), { description: 'Answers that held no legal move.' }) unusableReplies!: number;
  @Field(integer()) inputTokens!: number;
  @Field(integer()) outputTokens!: number;
  @Field(integer(), { description: 'The wait for all calls together.' }) latencyMs!: number;
  @Field(nullable(number()), { description: 'Null if it is not known, as for a model with no prices.' })
  costUsd!: number | null;
}

export class SeatReport {
  @Field(integer()) decisions!: number;

  @Field(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'The decisions that were checked or folded for the seat, by cause.',
    example: { timeout: 1 },
  })
  faults!: Partial<Record<SeatFaultKind, number>>;

  @Field(boolean()) sittingOut!: boolean;
  @Field(integer(), { description: "How long the seat's code has run." }) runningMs!: number;
  @Field(object(() => ModelUsageReport)) model!: ModelUsageReport;

  @OptionalField(object(() => SeatFailure), {
    description: 'Why the seat could not go on, which ended the match.',
  })
  failure?: SeatFailure;
}

/** A seat's totals for its match. They hold nothing of its cards or its memory. */
export function reportOf(state: HostedState | null): SeatReport {
  const { decisions, faults, agent, runningMs, model } = state ?? newHostedState();
  return {
    decisions,
    faults,
    sittingOut: agent !== undefined && sitsOut(agent),
    runningMs: Math.round(runningMs),
    model: { ...model, costUsd: model.costUsd && Math.round(model.costUsd * MICRODOLLARS) / MICRODOLLARS },
  };
}
