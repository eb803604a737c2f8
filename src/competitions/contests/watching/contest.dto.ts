import { GAME_NAMES } from '#libs/games';
import { type Format, FORMATS } from '#libs/tournament';
import { ApiField, Field } from '../../../platform/http/field.js';
import {
  anyObject,
  boolean,
  choice,
  dateTime,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { SeatFailure } from '../../../players/interruptions.dto.js';
import { TournamentGame, TournamentProgress } from '../../tournaments/tournament.dto.js';
import { CONTEST_STATUSES, type ContestStatus } from '../contest.entity.js';

export class ContestClock {
  @Field(integer({ min: 100, max: 30_000 }), {
    description: "Processor time at an episode's start. It is also the most for one decision.",
    example: 1000,
  })
  startMs!: number;

  @Field(integer({ min: 1, max: 30_000 }), { description: 'Gained with each decision.', example: 10 })
  incrementMs!: number;
}

export class ContestSummary {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) title!: string;
  @ApiField(list(choice(GAME_NAMES))) games!: readonly string[];
  @ApiField(choice(CONTEST_STATUSES)) status!: ContestStatus;
  @ApiField(dateTime()) deadline!: Date;
  @ApiField(dateTime(), { description: 'When the final starts: at the deadline, or the last extension.' })
  closesAt!: Date;
  @ApiField(nullable(dateTime())) publishedAt!: Date | null;
}

export class ContestList {
  @ApiField(list(object(() => ContestSummary)), { description: 'Newest first.' }) contests!: ContestSummary[];
  @ApiField(integer()) total!: number;
}

const pair = (item: ReturnType<typeof number>) => nullable(list(item, { min: 2, max: 2 }));

export class ContestStanding {
  @ApiField(text(), { description: "An entrant's public name, or a built-in player's." }) player!: string;
  @ApiField(boolean(), { description: 'A built-in player to beat. It takes no rank.' }) isMark!: boolean;
  @ApiField(nullable(integer()), { description: 'Also null for code that failed every decision in a game.' })
  rank!: number | null;
  @ApiField(pair(integer())) rankRange!: number[] | null;
  @ApiField(nullable(number()), { description: "The game's, or with several games the overall one." })
  score!: number | null;
  @ApiField(pair(number())) ci95!: number[] | null;
  @ApiField(anyObject({ additionalProperties: { type: 'number' } })) scoresByGame!: Record<string, number>;
  @ApiField(nullable(integer())) faults!: number | null;
}

export class FinalView {
  @ApiField(choice(FORMATS)) format!: Format;
  @ApiField(list(object(() => TournamentGame))) games!: TournamentGame[];
  @ApiField(object(() => TournamentProgress)) progress!: TournamentProgress;
  @ApiField(nullable(object(() => SeatFailure)), { description: 'Why the arena could not play it.' })
  failure!: SeatFailure | null;
}

export class ContestView extends ContestSummary {
  @ApiField(list(text())) marks!: readonly string[];
  @ApiField(object(() => ContestClock)) clock!: ContestClock;
  @ApiField(text(), { description: "The SHA-256 of the final's seed." }) seedHash!: string;
  @ApiField(nullable(text()), { description: 'Once it is published.' }) seed!: string | null;
  @ApiField(integer()) entrantCount!: number;
  @ApiField(integer(), { description: 'Entrants with a submission that passed its trial.' })
  readyCount!: number;
  @ApiField(integer()) submissionCount!: number;
  @ApiField(list(object(() => ContestStanding)), {
    description: 'Against built-in players, on a seed that all know.',
  })
  practiceStandings!: ContestStanding[];
  @ApiField(nullable(object(() => FinalView)), { description: 'Once it has started.' })
  final!: FinalView | null;
  @ApiField(nullable(list(object(() => ContestStanding))), {
    description: 'Once they are published. The organiser sees them sooner.',
  })
  finalStandings!: ContestStanding[] | null;
}
