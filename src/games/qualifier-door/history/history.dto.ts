import { OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { boolean, choice } from '../../../platform/http/shapes.js';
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
