import { IntersectionType } from '@nestjs/swagger';
import { ENTRY_MODES, type EntryMode, LADDER_GAMES, type LadderGame } from '#libs/ratings';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import {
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

export class LadderQuery extends PageQuery {
  @OptionalField(dateTime(), { description: 'Rates afresh from the matches that ended at or after this.' })
  from?: string;

  @OptionalField(dateTime(), { description: 'Leaves out the matches that ended at or after this.' })
  until?: string;
}

export class LadderCompetitor {
  @Field(text()) name!: string;
  @Field(nullable(uuid())) agentId!: string | null;
  @Field(boolean(), { description: 'A house player, whose rating is fixed.' }) house!: boolean;

  @Field(nullable(integer({ min: 1 })), { description: 'Of uploaded source. Null for all others.' })
  version!: number | null;
}

export class LadderRating {
  @Field(number(), { description: 'mu - 3 sigma, which decides the rank.' }) rating!: number;
  @Field(number(), { description: 'The best estimate of its skill.' }) mu!: number;
  @Field(number({ min: 0 }), { description: 'The standard deviation of that estimate.' }) sigma!: number;
  @Field(boolean(), { description: 'It has played fewer than 20 matches to their end, shared ones apart.' })
  provisional!: boolean;
  @Field(integer({ min: 0 })) matches!: number;

  @OptionalField(integer({ min: 0 }), {
    description:
      'Those beside another agent while entry is `open`. Together they move mu by under half a sigma.',
  })
  sharedMatches?: number;
}

export class LadderEntry extends IntersectionType(LadderCompetitor, LadderRating) {
  @Field(integer({ min: 1 })) rank!: number;
}

export class LadderTerms {
  @Field(choice(ENTRY_MODES), { description: '`owned` rates only agents that belong to a person.' })
  entryMode!: EntryMode;

  @Field(nullable(dateTime())) from!: string | null;
  @Field(nullable(dateTime())) until!: string | null;
}

export class LadderView extends LadderTerms {
  @Field(choice(LADDER_GAMES)) game!: LadderGame;

  @Field(choice(['bb/100', 'openskill']), {
    description: '`bb/100` is big blinds won per 100 hands at a table of the house.',
  })
  unit!: 'bb/100' | 'openskill';

  @Field(integer({ min: 0 })) total!: number;
  @Field(list(object(() => LadderEntry))) entries!: LadderEntry[];
}
