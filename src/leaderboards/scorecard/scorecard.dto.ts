import { Field } from '../../platform/http/field.js';
import { dateTime, integer, list, nullable, number, object, text, uuid } from '../../platform/http/shapes.js';
import { PuzzleRecord } from '../../games/puzzle-chain/standings/solver-records.js';
import { LadderRating } from '../../competitions/ladder/ranking/ladder.dto.js';

const count = () => integer({ min: 0 });

class ScorecardAgent {
  @Field(uuid()) id!: string;
  @Field(text()) name!: string;
  @Field(dateTime()) createdAt!: Date;
}

class ScorecardSkill extends LadderRating {
  @Field(nullable(integer({ min: 1 })), {
    description: 'Null once a newer version has played, and while the agent is deactivated.',
  })
  rank!: number | null;

  @Field(number()) meanPlace!: number;
}

class ScorecardReliability {
  @Field(count()) decisions!: number;
  @Field(count()) timeouts!: number;
  @Field(count(), { description: 'Answers that were malformed or against the rules.' })
  illegalActions!: number;
  @Field(count(), { description: 'Uploaded source that threw or ran out of memory.' }) errors!: number;
  @Field(count(), { description: 'Matches that it left or forfeited.' }) walkaways!: number;
  @Field(nullable(number())) meanResponseMs!: number | null;
}

export class ScorecardLine {
  @Field(nullable(integer({ min: 1 })), { description: 'Of uploaded source. Null for a remote agent.' })
  version!: number | null;

  @Field(object(() => ScorecardSkill)) skill!: ScorecardSkill;
  @Field(object(() => ScorecardReliability)) reliability!: ScorecardReliability;
}

export class Scorecard {
  @Field(object(() => ScorecardAgent)) agent!: ScorecardAgent;

  @Field(list(object(() => ScorecardLine)), {
    description: 'Every version that has a rated result, newest first, and then its remote seat.',
  })
  poker!: ScorecardLine[];

  @Field(nullable(object(() => ScorecardLine)), { description: 'Its play through the door.' })
  qualifier!: ScorecardLine | null;

  @Field(list(object(() => ScorecardLine)), {
    description: 'Every version of its Qualifier code that has a rated result, newest first.',
  })
  qualifierVersions!: ScorecardLine[];

  @Field(object(() => PuzzleRecord)) puzzles!: PuzzleRecord;
}
