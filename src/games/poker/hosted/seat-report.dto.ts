import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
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
  @ApiField(integer()) handNumber!: number;

  @ApiField(choice(['log', ...SEAT_FAULT_KINDS]), {
    description: '`log` is console output. The rest are faults.',
  })
  kind!: 'log' | SeatFaultKind;

  @ApiField(text()) text!: string;
  @ApiOptionalField(integer(), { description: 'Where in the source the fault arose, from 1.' }) line?: number;
  @ApiOptionalField(text()) traceback?: string;
}

export class ModelUsageReport {
  @ApiField(integer()) calls!: number;
  @ApiField(integer(), { description: 'Calls that the provider did not answer.' }) failedCalls!: number;
  @ApiField(integer(), { description: 'Answers that held no legal move.' }) unusableReplies!: number;
  @ApiField(integer()) inputTokens!: number;
  @ApiField(integer()) outputTokens!: number;
  @ApiField(integer(), { description: 'The wait for all calls together.' }) latencyMs!: number;
  @ApiField(nullable(number()), { description: 'Null if it is not known, as for a model with no prices.' })
  costUsd!: number | null;
}

export class SeatReport {
  @ApiField(integer()) decisions!: number;

  @ApiField(anyObject({ additionalProperties: { type: 'integer' } }), {
    description: 'The decisions that were checked or folded for the seat, by cause.',
    example: { timeout: 1 },
  })
  faults!: Partial<Record<SeatFaultKind, number>>;

  @ApiField(boolean()) sittingOut!: boolean;
  @ApiField(integer(), { description: "The processor time of the seat's code." }) runningMs!: number;
  @ApiField(object(() => ModelUsageReport)) model!: ModelUsageReport;

  @ApiOptionalField(object(() => SeatFailure), {
    description: 'Why the seat could not go on, which ended the match.',
  })
  failure?: SeatFailure;
}
