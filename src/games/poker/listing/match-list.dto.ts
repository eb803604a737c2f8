import { ApiField, ApiOptionalField, OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import { boolean, choice, integer, list, object } from '../../../platform/http/shapes.js';
import { MATCH_KINDS, type MatchKind } from '../match/setup.js';
import { MATCH_STATUSES, type MatchStatus } from '../match/state.js';
import { PokerMatchSummary } from '../schemas/match.dto.js';

export class MatchFilter extends PageQuery {
  @OptionalField(choice(MATCH_STATUSES)) status?: MatchStatus;
  @OptionalField(choice(MATCH_KINDS)) kind?: MatchKind;
}

export class MatchListQuery extends MatchFilter {
  @OptionalField(boolean(), { description: 'Only matches that the API key created or has a seat in.' })
  mine: boolean = false;
}

export class PokerListedMatch extends PokerMatchSummary {
  @ApiOptionalField(list(integer()), { description: 'With mine: the seats that the API key opens.' })
  yourSeats?: number[];

  @ApiOptionalField(list(integer()), {
    description: 'With mine: those, and in a match that it created, the `remote` and `source` seats.',
  })
  ownSeats?: number[];
}

export class PokerMatchList {
  @ApiField(list(object(() => PokerListedMatch)), { description: 'Newest first.' })
  matches!: PokerListedMatch[];
  @ApiField(boolean()) hasMore!: boolean;
}
