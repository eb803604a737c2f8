import { Field, OptionalField } from '../../../platform/http/field.js';
import {
  anyObject,
  boolean,
  choice,
  integer,
  nullable,
  number,
  object,
  text,
} from '../../../platform/http/shapes.js';
import { SeatFailure } from '../../../players/interruptions.dto.js';
import { type LogLine, SEAT_FAULT_KINDS, type SeatFaultKind } from './hosted-state.js';

export class SeatLogLine implements LogLine {
  @Field(integer()) handNumber!: number;

  @Field(choice(['log', ...SEAT_FAULT_KINDS]), {
    description: '`log` is console output. The rest are faults.',
  })
  kind!: 'log' | SeatFaultKind;

  @Field(text()) text!: string;
  @OptionalField(integer(), { description: 'Where in the source the fault arose, from 1.' }) line?: number;
  @OptionalField(text()) traceback?: string;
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
  @Field(integer(), { description: "The processor time of the seat's code." }) runningMs!: number;
  @Field(object(() => ModelUsageReport)) model!: ModelUsageReport;

  @OptionalField(object(() => SeatFailure), {
    description: 'Why the seat could not go on, which ended the match.',
  })
  failure?: SeatFailure;
}
