import { IntersectionType } from '@nestjs/swagger';
import { Field } from '../../platform/http/field.js';
import { dateTime, list, object, text, uuid } from '../../platform/http/shapes.js';
import { AuthorRow, SolverRow } from '../puzzle/puzzle-leaderboards.dto.js';
import { LadderEntry, LadderTerms } from '../../competitions/ladder/ranking/ladder.dto.js';

export class FrozenStandingsSummary {
  @Field(uuid()) id!: string;
  @Field(text()) title!: string;
  @Field(dateTime()) frozenAt!: Date;
}

export class FrozenStandingsList {
  @Field(list(object(() => FrozenStandingsSummary))) standings!: FrozenStandingsSummary[];
}

/** A stored format. */
export class FinalTables extends LadderTerms {
  @Field(list(object(() => LadderEntry))) poker!: LadderEntry[];
  @Field(list(object(() => LadderEntry))) qualifier!: LadderEntry[];
  @Field(list(object(() => SolverRow))) puzzleSolvers!: SolverRow[];
  @Field(list(object(() => AuthorRow))) puzzleAuthors!: AuthorRow[];
}

export class FrozenStandings extends IntersectionType(FrozenStandingsSummary, FinalTables) {}
