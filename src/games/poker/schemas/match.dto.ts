import { OmitType } from '@nestjs/swagger';
import type { Standing } from '#libs/holdem';
import { POLICY_NAMES, type PolicyName } from '#libs/holdem-bots';
import { type Preset, PRESETS } from '#libs/holdem-prompts';
import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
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
  @ApiField(integer()) seat!: number;
  @ApiField(text()) name!: string;
  @ApiOptionalField(choice(['bot', 'sandbox', 'llm'])) kind?: 'bot' | 'sandbox' | 'llm';
  @ApiOptionalField(choice([true]), { description: 'In place of kind.' }) remote?: true;
  @ApiOptionalField(choice(POLICY_NAMES)) policy?: PolicyName;
  @ApiOptionalField(choice(PRESETS)) preset?: Preset;
  @ApiOptionalField(text()) model?: string;
  @ApiOptionalField(uuid()) agentId?: string;
  @ApiOptionalField(object(() => SeatReport)) report?: SeatReport;
}

export class PokerStanding implements Standing {
  @ApiField(integer()) seat!: number;
  @ApiField(text()) name!: string;
  @ApiField(integer()) stack!: number;
  @ApiField(integer()) net!: number;
  @ApiField(integer(), { description: 'Chips bought, the first stack included.' }) buyIns!: number;
}

export class PokerMatchSummary {
  @ApiField(uuid()) matchId!: string;
  @ApiField(choice(MATCH_KINDS)) kind!: MatchKind;

  @ApiField(boolean(), { description: 'Of kind `rated`, and neither aborted nor voided.' })
  rated!: boolean;

  @ApiField(choice(MATCH_STATUSES)) status!: MatchStatus;
  @ApiField(nullable(choice(END_REASONS))) endReason!: EndReason | null;
  @ApiField(dateTime()) createdAt!: string;
  @ApiField(nullable(dateTime())) endedAt!: string | null;
  @ApiField(integer()) rulesVersion!: number;
  @ApiField(text(), { description: 'SHA-256 of "salt:seed". The replay has both.' }) seedHash!: string;
  @ApiField(text(), { description: 'A running hash of the actions of all finished hands.' })
  playHash!: string;
  @ApiField(object(() => PokerConfig)) config!: PokerConfig;
  @ApiField(list(object(() => PokerSeatEntry))) seats!: PokerSeatEntry[];
  @ApiField(integer()) handsPlayed!: number;

  @ApiField(list(object(() => PokerStanding)), { description: 'By seat, as of the last finished hand.' })
  standings!: PokerStanding[];
}

export class PokerMatchView extends PokerMatchSummary {
  @ApiField(integer()) version!: number;
  @ApiField(nullable(integer())) toAct!: number | null;
  @ApiField(nullable(dateTime())) deadlineAt!: string | null;
  @ApiField(list(integer()), { description: 'Invited seats that have not called in.' }) waitingFor!: number[];
  @ApiField(boolean(), { description: "The platform's seats are playing." }) advancing!: boolean;

  @ApiField(nullable(object(() => SeatPause)), { description: 'Why they are kept waiting, if they are.' })
  paused!: SeatPause | null;

  @ApiField(nullable(object(() => PokerCurrentHand))) currentHand!: PokerCurrentHand | null;
}

export class PokerCreatedSeat extends PokerSeatEntry {
  @ApiOptionalField(text(), { description: "Keep it, and send it next time to keep opponent-model's notes." })
  memoryToken?: string;
}

export class PokerMatchCreated extends OmitType(PokerMatchView, ['config', 'seats']) {
  @ApiField(object(() => PokerFullConfig)) config!: PokerFullConfig;
  @ApiField(list(object(() => PokerCreatedSeat))) seats!: PokerCreatedSeat[];

  @ApiField(list(text()), { description: 'By seat, and shown this once. Empty for a seat with an agentId.' })
  seatKeys!: string[];
}
