import { OmitType } from '@nestjs/swagger';
import { ApiField, OptionalField } from '../../../platform/http/field.js';
import {
  anyObject,
  boolean,
  choice,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { MAX_WAIT_SECONDS } from '../../../platform/http/waiting.js';
import { MATCH_STATUSES, type MatchStatus } from '../match/state.js';
import { PokerFullConfig } from '../schemas/config.dto.js';
import { PokerAction, PokerHandRecord } from '../schemas/hand.dto.js';
import { PokerMatchSummary } from '../schemas/match.dto.js';
import { PokerFrame } from './frame.dto.js';

export const CURSOR = /^[1-9]\d{0,5}\.\d{1,5}$/;

export class CardsQuery {
  @OptionalField(boolean(), {
    description: 'Every hole card, where openCardsAvailable. Default true for a showcase, else false.',
  })
  openCards?: boolean;

  @OptionalField(integer({ min: 0 }), {
    description: "Only this seat's hole cards, where openCardsAvailable.",
  })
  seat?: number;
}

export class TimelineQuery extends CardsQuery {
  @OptionalField(text({ pattern: CURSOR }), {
    description: 'Where to start, as HAND.FRAME: a nextCursor, or 17.0 for the deal of hand 17. Default 1.0.',
  })
  cursor?: string;

  @OptionalField(integer({ min: 1, max: 1000 }), {
    description: 'Frames in a page: 200 if only cursor is sent. With neither, the answer has every frame.',
  })
  limit?: number;

  @OptionalField(number({ min: 0, max: MAX_WAIT_SECONDS }), { description: 'Seconds to wait for a frame.' })
  wait: number = 0;
}

export class PokerFrames {
  @ApiField(uuid()) matchId!: string;
  @ApiField(choice(MATCH_STATUSES)) status!: MatchStatus;
  @ApiField(integer()) handsPlayed!: number;
  @ApiField(boolean()) openCardsAvailable!: boolean;
  @ApiField(list(object(() => PokerFrame))) frames!: PokerFrame[];
}

export class PokerTimeline extends PokerFrames {
  @ApiField(text(), { description: 'Where the next page starts, also if it has no frames yet.' })
  nextCursor!: string;
  @ApiField(boolean(), { description: 'More frames exist now.' }) hasMore!: boolean;
}

export class PokerDecision extends PokerAction {
  @ApiField(nullable(anyObject()), {
    description:
      'What the seat was shown, without version and deadlineAt, which are not kept. Null if its cards are not open to you.',
  })
  view!: object | null;

  @ApiField(nullable(text()), {
    description: 'With the view of submitted code: for `arena try --random-key`.',
  })
  randomKey!: string | null;

  @ApiField(nullable(list(anyObject())), {
    description: "Its lines of the seat's transcript. Null without the seat's key.",
  })
  calls!: readonly object[] | null;
}

export class PokerDecisions {
  @ApiField(list(object(() => PokerDecision)), { description: "In the order of the hand's actions." })
  decisions!: PokerDecision[];
}

export class PokerStackPoint {
  @ApiField(integer(), { description: '0 is the start.' }) handNumber!: number;
  @ApiField(list(integer()), { description: 'By seat, before any rebuy.' }) stacks!: readonly number[];
  @ApiField(list(integer()), { description: 'By seat.' }) nets!: readonly number[];
}

export class PokerStackSeries {
  @ApiField(uuid()) matchId!: string;
  @ApiField(choice(MATCH_STATUSES)) status!: MatchStatus;
  @ApiField(list(text()), { description: 'By seat.' }) names!: readonly string[];
  @ApiField(list(object(() => PokerStackPoint))) points!: PokerStackPoint[];
}

export class ReplayQuery {
  @OptionalField(choice(['json', 'phh'])) format: 'json' | 'phh' = 'json';
}

export class PokerReplay extends OmitType(PokerMatchSummary, ['config']) {
  @ApiField(choice(['poker'])) game!: 'poker';
  @ApiField(choice([1])) formatVersion!: 1;
  @ApiField(text()) seed!: string;
  @ApiField(text()) salt!: string;
  @ApiField(object(() => PokerFullConfig)) config!: PokerFullConfig;

  @ApiField(list(object(() => PokerHandRecord)), { description: 'Every finished hand, with all its cards.' })
  hands!: PokerHandRecord[];
}
