import { IntersectionType } from '@nestjs/swagger';
import { ApiField, ApiOptionalField } from '../../platform/http/field.js';
import { dateTime, integer, list, object, text, uuid } from '../../platform/http/shapes.js';
import { AuthorRow, SolverRow } from '../puzzle/puzzle-leaderboards.dto.js';
import { LadderEntry, LadderTerms } from '../../competitions/ladder/ranking/ladder.dto.js';

export class FrozenStandingsSummary {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) title!: string;
  @ApiField(dateTime()) frozenAt!: Date;
}

export class FrozenStandingsList {
  @ApiField(list(object(() => FrozenStandingsSummary))) standings!: FrozenStandingsSummary[];
}

/** A stored format. */
export class FinalTables extends LadderTerms {
  @ApiField(list(object(() => LadderEntry))) poker!: LadderEntry[];
  @ApiField(list(object(() => LadderEntry))) qualifier!: LadderEntry[];
  @ApiField(list(object(() => SolverRow))) puzzleSolvers!: SolverRow[];
  @ApiField(list(object(() => AuthorRow))) puzzleAuthors!: AuthorRow[];

  @ApiOptionalField(integer({ min: 0 }), { description: 'The length of the chain. Older standings lack it.' })
  puzzleLevels?: number;
}

export class FrozenStandings extends IntersectionType(FrozenStandingsSummary, FinalTables) {}
