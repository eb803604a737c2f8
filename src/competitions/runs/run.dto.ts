import { applyDecorators } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { ShownObservation } from '#libs/blocks';
import type { ModelUse } from '#libs/game';
import { GAME_NAMES } from '#libs/games';
import { AgentOnly } from '../../identity/access/agent-access.js';
import { Field, OptionalField } from '../../platform/http/field.js';
import {
  anyObject,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../platform/http/shapes.js';
import { SeatFailure, SeatPause } from '../../players/interruptions.dto.js';
import { type Run, RUN_STATUSES, type RunStatus } from './run.entity.js';

/** For a route about one of the calling agent's runs. */
export const OwnRun = () =>
  applyDecorators(AgentOnly(), ApiParam({ name: 'id', schema: { type: 'string', format: 'uuid' } }));

export class ModelUseView implements ModelUse {
  @Field(integer(), { description: 'Calls that the provider answered.' }) calls!: number;
  @Field(integer(), { description: 'Replies that held no legal action.' }) unusableReplies!: number;
  @Field(integer(), { description: 'Those of them that were mended by asking again.' })
  mendedReplies!: number;
  @Field(integer()) inputTokens!: number;
  @Field(integer()) outputTokens!: number;
  @Field(nullable(number()), { description: 'Null if it is not known, as for a model with no prices.' })
  costUsd!: number | null;
}

class Whereabouts {
  @OptionalField(integer(), { description: 'In poker.' }) deal?: number;
  @OptionalField(integer(), { description: 'In the Qualifier.' }) match?: number;
  @OptionalField(integer(), { description: 'In the puzzles.' }) level?: number;
}

export class FaultView extends Whereabouts {
  @Field(text()) kind!: string;
  @Field(text()) message!: string;
  @OptionalField(text()) file?: string;
  @OptionalField(integer(), { description: 'In the source, from 1.' }) line?: number;
  @OptionalField(text()) traceback?: string;
  @OptionalField(choice([true]), { description: 'The code never got as far as a decision.' })
  whileLoading?: true;
}

export class LogView extends Whereabouts {
  @Field(text()) text!: string;
}

export class RunView {
  @Field(uuid()) id!: string;
  @Field(choice(RUN_STATUSES)) status!: RunStatus;
  @Field(text(), { description: 'Send it again for the same deals, matches and levels.' }) seed!: string;
  @Field(dateTime()) createdAt!: Date;
  @Field(nullable(dateTime())) endedAt!: Date | null;
  @Field(nullable(object(() => SeatPause)), { description: 'Why it is waiting.' }) paused!: SeatPause | null;
  @Field(nullable(object(() => SeatFailure)), { description: 'Why it failed.' }) failure!: SeatFailure | null;
  @Field(object(() => ModelUseView), { description: 'Of all players, so far.' }) modelUse!: ModelUseView;
}

export function runView({
  id,
  status,
  plan,
  createdAt,
  endedAt,
  paused,
  failure,
  modelUse,
}: Run<{ seed: string }>): RunView {
  return { id, status, seed: plan.seed, createdAt, endedAt, paused, failure, modelUse };
}

class DecisionView {
  @Field(integer()) seat!: number;
  @Field(nullable(anyObject()), { description: 'What the player saw. Null for a seat of the field.' }) view!:
    object | null;
  @Field(anyObject()) action!: unknown;
  @Field(nullable(text()), { description: "The kind of fault, if the action is the game's fallback." })
  fault!: string | null;
  @Field(list(anyObject()), { description: 'Its lines of the transcript.' }) calls!: readonly object[];
}

class EpisodeView {
  @Field(list(text()), { description: 'By seat.' }) players!: readonly string[];
  @Field(list(number()), { description: 'By seat, with luck left in.' }) scores!: readonly number[];
  @Field(list(integer()), { description: 'The seats of those who are scored.' })
  rankedSeats!: readonly number[];
  @Field(list(object(() => DecisionView))) decisions!: readonly DecisionView[];
  @Field(nullable(anyObject()), {
    description: "All that happened, with nothing hidden, in the game's own form.",
  })
  replay!: unknown;
}

export class ObservationView implements Omit<ShownObservation, 'episodes'> {
  @Field(choice(GAME_NAMES)) game!: string;
  @Field(integer()) number!: number;
  @Field(list(object(() => EpisodeView)), { description: 'One for each seating.' })
  episodes!: readonly EpisodeView[];
}
