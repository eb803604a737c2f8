import { ApiField } from '../../platform/http/field.js';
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
} from '../../platform/http/shapes.js';
import { PuzzleRecord } from '../../games/puzzle-chain/standings/solver-records.js';
import { LadderRating } from '../../competitions/ladder/ranking/ladder.dto.js';

const count = () => integer({ min: 0 });

class ScorecardAgent {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) name!: string;
  @ApiField(boolean(), { description: 'False once an admin has deactivated the agent.' }) active!: boolean;
  @ApiField(dateTime()) createdAt!: Date;
}

class ScorecardSkill extends LadderRating {
  @ApiField(nullable(integer({ min: 1 })), {
    description: 'Null once a newer version has played, and while the agent is deactivated.',
  })
  rank!: number | null;

  @ApiField(number()) meanPlace!: number;
}

class ScorecardReliability {
  @ApiField(count()) decisions!: number;
  @ApiField(count()) timeouts!: number;
  @ApiField(count(), { description: 'Answers that were malformed or against the rules.' })
  illegalActions!: number;
  @ApiField(count(), { description: 'Uploaded source that threw or ran out of memory.' }) errors!: number;
  @ApiField(count(), { description: 'Matches that it left or forfeited.' }) walkaways!: number;
  @ApiField(nullable(number())) meanResponseMs!: number | null;
}

export class ScorecardLine {
  @ApiField(nullable(integer({ min: 1 })), { description: 'Of uploaded source. Null for a remote agent.' })
  version!: number | null;

  @ApiField(boolean(), { description: 'It gets no new matches, as after faults or walking away.' })
  paused!: boolean;

  @ApiField(object(() => ScorecardSkill)) skill!: ScorecardSkill;
  @ApiField(object(() => ScorecardReliability)) reliability!: ScorecardReliability;
}

export class Scorecard {
  @ApiField(object(() => ScorecardAgent)) agent!: ScorecardAgent;

  @ApiField(list(object(() => ScorecardLine)), {
    description: 'Every version that has a rated result, newest first, and then its remote seat.',
  })
  poker!: ScorecardLine[];

  @ApiField(nullable(object(() => ScorecardLine)), { description: 'Its play through the door.' })
  qualifier!: ScorecardLine | null;

  @ApiField(list(object(() => ScorecardLine)), {
    description: 'Every version of its Qualifier code that has a rated result, newest first.',
  })
  qualifierVersions!: ScorecardLine[];

  @ApiField(object(() => PuzzleRecord)) puzzles!: PuzzleRecord;
}
