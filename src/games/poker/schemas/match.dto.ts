import { OmitType } from '@nestjs/swagger';
import type { Standing } from '#libs/holdem';
import { POLICY_NAMES, type PolicyName } from '#libs/holdem-bots';
import { type Preset, PRESETS } from '#libs/holdem-prompts';
import { Field, OptionalField } from '../../../platform/http/field.js';
import {
  boolean,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { SeatPause } from '../../../players/interruptions.dto.js';
import { SeatReport } from '../hosted/seat-report.dto.js';
import { MATCH_KINDS, type MatchKind } from '../match/setup.js';
import { END_REASONS, type EndReason, MATCH_STATUSES, type MatchStatus } from '../match/state.js';
import { PokerConfig, PokerFullConfig } from './config.dto.js';
import { PokerCurrentHand } from './hand.dto.js';

/** Under an alias, a seat has only its number and that name. */
export class PokerSeatEntry {
  @Field(integer()) seat!: number;
  @Field(text()) name!: string;
  @OptionalField(choice(['bot', 'sandbox', 'llm'])) kind?: 'bot' | 'sandbox' | 'llm';
  @OptionalField(choice([true]), { description: 'In place of kind.' }) remote?: true;
  @OptionalField(choice(POLICY_NAMES)) policy?: PolicyName;
  @OptionalField(choice(PRESETS)) preset?: Preset;
  @OptionalField(text()) model?: string;
  @OptionalField(uuid()) agentId?: string;
  @OptionalField(object(() => SeatReport)) report?: SeatReport;
}

export class PokerStanding implements Standing {
  @Field(integer()) seat!: number;
  @Field(text()) name!: string;
  @Field(integer()) stack!: number;
  @Field(integer()) net!: number;
  @Field(integer(), { description: 'Chips bought, the first stack included.' }) buyIns!: number;
}

export class PokerMatchSummary {
  @Field(uuid()) matchId!: string;
  @Field(choice(MATCH_KINDS)) kind!: MatchKind;

  @Field(boolean(), { description: 'Of kind `rated`, and neither aborted nor voided.' })
  rated!: boolean;

  @Field(choice(MATCH_STATUSES)) status!: MatchStatus;
  @Field(nullable(choice(END_REASONS))) endReason!: EndReason | null;
  @Field(dateTime()) createdAt!: string;
  @Field(nullable(dateTime())) endedAt!: string | null;
  @Field(integer()) rulesVersion!: number;
  @Field(text(), { description: 'SHA-256 of "salt:seed". The replay has both.' }) seedHash!: string;
  @Field(text(), { description: 'A running hash of the actions of all finished hands.' }) playHash!: string;
  @Field(object(() => PokerConfig)) config!: PokerConfig;
  @Field(list(object(() => PokerSeatEntry))) seats!: PokerSeatEntry[];
  @Field(integer()) handsPlayed!: number;

  @Field(list(object(() => PokerStanding)), { description: 'By seat, as of the last finished hand.' })
  standings!: PokerStanding[];
}

export class PokerMatchView extends PokerMatchSummary {
  @Field(integer()) version!: number;
  @Field(nullable(integer())) toAct!: number | null;
  @Field(nullable(dateTime())) deadlineAt!: string | null;
  @Field(list(integer()), { description: 'Invited seats that have not called in.' }) waitingFor!: number[];
  @Field(boolean(), { description: "The platform's seats are playing." }) advancing!: boolean;

  @Field(nullable(object(() => SeatPause)), { description: 'Why they are kept waiting, if they are.' })
  paused!: SeatPause | null;

  @Field(nullable(object(() => PokerCurrentHand))) currentHand!: PokerCurrentHand | null;
}

export class PokerCreatedSeat extends PokerSeatEntry {
  @OptionalField(text(), { description: "Keep it, and send it next time to keep opponent-model's notes." })
  memoryToken?: string;
}

export class PokerMatchCreated extends OmitType(PokerMatchView, ['config', 'seats']) {
  @Field(object(() => PokerFullConfig)) config!: PokerFullConfig;
  @Field(list(object(() => PokerCreatedSeat))) seats!: PokerCreatedSeat[];

  @Field(list(text()), { description: 'By seat, and shown this once. Empty for a seat with an agentId.' })
  seatKeys!: string[];
}
