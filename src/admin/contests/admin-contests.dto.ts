import { Matches } from 'class-validator';
import { GAME_NAMES, type GameName } from '#libs/games';
import { type Format, FORMATS } from '#libs/tournament';
import { EntryView, publicName } from '../../competitions/contests/entering/entry.dto.js';
import { ContestClock, ContestView } from '../../competitions/contests/watching/contest.dto.js';
import { ApiField, ClosedObject, Field, OptionalField } from '../../platform/http/field.js';
import {
  choice,
  dateTime,
  integer,
  list,
  nullable,
  object,
  saying,
  type Shape,
  text,
  uuid,
} from '../../platform/http/shapes.js';

const MAX_MARKS = 10;

/** Without a zone, the hour would depend on where the server stands. */
const zonedTime = (): Shape => ({
  ...dateTime(),
  rules: (options) => [
    ...dateTime().rules(options),
    Matches(
      /T.*(Z|[+-]\d\d:?\d\d)$/,
      saying('must have a time zone, as in 2027-01-31T18:00:00+01:00', options),
    ),
  ],
});

const title = () => text({ min: 1, max: 120, pattern: /^[^\r\n]*$/ });
const STUDENT_NUMBER = { description: 'The student number, which tells namesakes apart.' };
const DEADLINE = { description: 'With its time zone.', example: '2099-01-31T18:00:00+01:00' };

@ClosedObject()
export class ContestSettings {
  @OptionalField(list(text({ max: 100 }), { max: MAX_MARKS }), {
    description: 'Built-in players to beat. They play, and take no rank.',
    example: ['random'],
  })
  marks?: string[];

  @OptionalField(nullable(choice(FORMATS)), {
    description:
      'Of the final. By default a round robin for up to 40 entrants, and field for more or with the Qualifier.',
  })
  format?: Format | null;

  @OptionalField(nullable(integer({ min: 1 })), {
    description: "Deals, matches or levels in each meeting of the final. The default is a tournament's.",
    example: 500,
  })
  size?: number | null;

  @OptionalField(object(() => ContestClock)) clock?: ContestClock;
}

@ClosedObject()
export class CreateContestRequest extends ContestSettings {
  @Field(title(), { example: 'Poker bots, spring term' }) title!: string;
  @OptionalField(list(choice(GAME_NAMES), { min: 1, max: GAME_NAMES.length }), {
    description: 'Default poker alone.',
  })
  games: GameName[] = ['poker'];
  @Field(zonedTime(), DEADLINE) deadline!: string;
}

@ClosedObject()
export class ChangeContestRequest extends ContestSettings {
  @OptionalField(title(), { example: 'Poker bots, summer term' }) title?: string;
  @OptionalField(zonedTime(), DEADLINE) deadline?: string;
}

@ClosedObject()
export class ChangeEntrantRequest {
  @OptionalField(nullable(zonedTime()), {
    description: 'A later deadline for this entrant. Null takes it back.',
  })
  extension?: string | null;

  @OptionalField(nullable(text({ min: 1, max: 500 })), {
    description: 'The reason, which only this entrant sees. Null lets the entrant count again.',
  })
  disqualified?: string | null;

  @OptionalField(publicName(), { description: 'After the deadline, a new name has the final played again.' })
  publicName?: string;
}

export class NewEntrant {
  @ApiField(uuid()) id!: string;
  @ApiField(text()) name!: string;
  @ApiField(nullable(text())) email!: string | null;
  @ApiField(nullable(text()), STUDENT_NUMBER) number!: string | null;
  @ApiField(text(), { description: 'Shown this once. The arena keeps only its hash.' }) apiKey!: string;
}

export class ContestEnrolment {
  @ApiField(list(object(() => NewEntrant)), { description: 'The newcomers, in the order of the list.' })
  entrants!: NewEntrant[];
  @ApiField(integer(), { description: 'Rows that name someone who is enrolled, and that changed nothing.' })
  alreadyEnrolled!: number;
}

export class Invitations {
  @ApiField(integer()) invited!: number;
  @ApiField(list(text()), {
    description: 'Addresses that the mail server did not take. Calling again tries them again.',
  })
  failed!: string[];
}

export class OrganisersEntry extends EntryView {
  @ApiField(uuid(), { description: 'For POST /api/admin/agents/{agentId}/keys, which replaces a lost key.' })
  agentId!: string;
  @ApiField(nullable(text())) email!: string | null;
  @ApiField(nullable(text()), STUDENT_NUMBER) number!: string | null;
  @ApiField(nullable(dateTime())) extension!: Date | null;
  @ApiField(nullable(dateTime())) invitedAt!: Date | null;
}

export class OrganisersContest extends ContestView {
  @ApiField(nullable(choice(FORMATS))) format!: Format | null;
  @ApiField(nullable(integer())) size!: number | null;
  @ApiField(list(object(() => OrganisersEntry)), { description: 'In the order of the list.' })
  entrants!: OrganisersEntry[];
}
