import { Field, OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import {
  boolean,
  dateTime,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { LadderCompetitor } from '../ranking/ladder.dto.js';

export class LadderResultsQuery extends PageQuery {
  @OptionalField(uuid(), { description: "Only this agent's matches." }) agentId?: string;
}

class LadderResultSeat extends LadderCompetitor {
  @Field(integer({ min: 1 })) place!: number;
  @Field(boolean()) walkedAway!: boolean;
  @Field(nullable(number()), { description: 'Poker only.' }) netBigBlinds!: number | null;
}

export class LadderResultView {
  @Field(uuid()) matchId!: string;
  @Field(dateTime()) endedAt!: Date;

  @Field(boolean(), { description: 'False if it is void, or held a free key while entry is `owned`.' })
  counted!: boolean;

  @Field(nullable(text())) voidReason!: string | null;
  @Field(list(object(() => LadderResultSeat)), { description: 'Best place first.' })
  seats!: LadderResultSeat[];
}

export class LadderResultList {
  @Field(list(object(() => LadderResultView))) results!: LadderResultView[];
  @Field(boolean()) hasMore!: boolean;
}
