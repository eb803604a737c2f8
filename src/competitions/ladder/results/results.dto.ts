import { ApiField, OptionalField } from '../../../platform/http/field.js';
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

  @OptionalField(
    { ...list(uuid(), { max: 50 }), fromQuery: (id) => [id] },
    { description: 'Only these matches. Repeat the parameter for each.' },
  )
  matchId?: string[];
}

class LadderResultSeat extends LadderCompetitor {
  @ApiField(integer({ min: 1 })) place!: number;
  @ApiField(boolean()) walkedAway!: boolean;
  @ApiField(nullable(number()), { description: 'Poker only.' }) netBigBlinds!: number | null;
}

export class LadderResultView {
  @ApiField(uuid()) matchId!: string;
  @ApiField(dateTime()) endedAt!: Date;

  @ApiField(boolean(), { description: 'False if it is void, or held a free key while entry is `owned`.' })
  counted!: boolean;

  @ApiField(nullable(text())) voidReason!: string | null;
  @ApiField(list(object(() => LadderResultSeat)), { description: 'Best place first.' })
  seats!: LadderResultSeat[];
}

export class LadderResultList {
  @ApiField(list(object(() => LadderResultView))) results!: LadderResultView[];
  @ApiField(boolean()) hasMore!: boolean;
}
