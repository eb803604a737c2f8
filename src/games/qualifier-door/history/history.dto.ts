import { SEAT_COUNT } from '#libs/qualifier-kernel';
import { ApiField, Field, OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import {
  anyObject,
  boolean,
  choice,
  integer,
  list,
  nullable,
  object,
  text,
} from '../../../platform/http/shapes.js';
import { MATCH_STATUSES, type MatchStatus } from '../matches/live-match.js';

export class MatchListQuery extends PageQuery {
  @OptionalField(choice(MATCH_STATUSES), { description: 'By default "finished".' })
  status: MatchStatus = 'finished';

  @OptionalField(boolean(), { description: 'Only matches that count on the ladder, or only the others.' })
  rated?: boolean;

  @OptionalField(boolean(), { description: 'Only matches with no text withheld, or only those with some.' })
  broadcast?: boolean;
}

export class SeatListQuery extends PageQuery {
  @OptionalField(boolean(), { description: 'True for only the seats that have turns still to play.' })
  playing?: boolean;
}

export class PastViewsQuery {
  @Field(integer({ min: 1, max: SEAT_COUNT }), { example: 1 }) contestant!: number;
}

export class QualifierPastView {
  @ApiField(anyObject(), {
    description: "The turn's envelope, without deadline_at and last_action_result, which are not kept.",
  })
  view!: object;

  @ApiField(nullable(text()), { description: 'For uploaded code: for `arena try --random-key`.' })
  random_key!: string | null;
}

export class QualifierPastViews {
  @ApiField(list(object(() => QualifierPastView)), { description: 'From turn 1, for as long as it stood.' })
  views!: QualifierPastView[];
}
