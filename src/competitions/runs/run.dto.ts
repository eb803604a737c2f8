import { applyDecorators } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { ShownObservation } from '#libs/blocks';
import type { ModelUse } from '#libs/game';
import { GAME_NAMES } from '#libs/games';
import { AgentOnly } from '../../identity/access/agent-access.js';
import { ApiField, ApiOptionalField } from '../../platform/http/field.js';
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
  @ApiField(integer(), { description: 'Calls that the provider answered.' }) calls!: number;
  @ApiField(integer(), { description: 'Replies that held no legal action.' }) unusableReplies!: number;
  @ApiField(integer(), { description: 'Those of them that were mended by asking again.' })
  mendedReplies!: number;
  @ApiField(integer()) inputTokens!: number;
  @ApiField(integer()) outputTokens!: number;
  @ApiField(nullable(number()), { description: 'Null if it is not known, as for a model with no prices.' })
  costUsd!: number | null;
}

class Whereabouts {
  @ApiOptionalField(integer(), { description: 'In poker.' }) deal?: number;
  @ApiOptionalField(integer(), { description: 'In the Qualifier.' }) match?: number;
  @ApiOptionalField(integer(), { description: 'In the puzzles.' }) level?: number;
}

export class FaultView extends Whereabouts {
  @ApiField(text()) kind!: string;
  @ApiField(text()) message!: string;
  @ApiOptionalField(text()) file?: string;
  @ApiOptionalField(integer(), { description: 'In the source, from 1.' }) line?: number;
  @ApiOptionalField(text()) traceback?: string;
  @ApiOptionalField(choice([true]), { description: 'The code never got as far as a decision.' })
  whileLoading?: true;
}

export class LogView extends Whereabouts {
  @ApiField(text()) text!: string;
}

export class RunView {
  @ApiField(uuid()) id!: string;
  @ApiField(choice(RUN_STATUSES)) status!: RunStatus;
  @ApiField(text(), { description: 'Send it again for the same deals, matches and levels.' }) seed!: string;
  @ApiField(dateTime()) createdAt!: Date;
  @ApiField(nullable(dateTime())) endedAt!: Date | null;
  @ApiField(nullable(object(() => SeatPause)), { description: 'Why it is waiting.' })
  paused!: SeatPause | null;
  @ApiField(nullable(object(() => SeatFailure)), { description: 'Why it failed.' })
  failure!: SeatFailure | null;
  @ApiField(object(() => ModelUseView), { description: 'Of all players, so far.' }) modelUse!: ModelUseView;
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
  @ApiField(integer()) seat!: number;
  @ApiField(nullable(anyObject()), {
    description: 'What the player saw, as code is shown it. Null for a seat of the field.',
  })
  view!: object | null;
  @ApiField(nullable(text()), { description: 'For `arena try --random-key`.' }) randomKey!: string | null;
  @ApiField(anyObject()) action!: unknown;
  @ApiField(nullable(text()), { description: "The kind of fault, if the action is the game's fallback." })
  fault!: string | null;
  @ApiField(list(anyObject()), { description: 'Its lines of the transcript.' }) calls!: readonly object[];
}

class EpisodeView {
  @ApiField(list(text()), { description: 'By seat.' }) players!: readonly string[];
  @ApiField(list(number()), { description: 'By seat, with luck left in.' }) scores!: readonly number[];
  @ApiField(list(integer()), { description: 'The seats of those who are scored.' })
  rankedSeats!: readonly number[];
  @ApiField(list(object(() => DecisionView))) decisions!: readonly DecisionView[];
  @ApiField(nullable(anyObject()), {
    description: "All that happened, with nothing hidden, in the game's own form.",
  })
  replay!: unknown;
}

export class ObservationView implements Omit<ShownObservation, 'episodes'> {
  @ApiField(choice(GAME_NAMES)) game!: string;
  @ApiField(integer()) number!: number;
  @ApiField(list(object(() => EpisodeView)), { description: 'One for each seating.' })
  episodes!: readonly EpisodeView[];
}
