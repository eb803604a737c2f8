import { IntersectionType } from '@nestjs/swagger';
import { ENTRY_MODES, type EntryMode, LADDER_GAMES, type LadderGame } from '#libs/ratings';
import { ApiField, ApiOptionalField, OptionalField } from '../../../platform/http/field.js';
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
  @ApiField(text()) name!: string;
  @ApiField(nullable(uuid())) agentId!: string | null;
  @ApiField(boolean(), { description: 'A house player, whose rating is fixed.' }) house!: boolean;

  @ApiField(nullable(integer({ min: 1 })), { description: 'Of uploaded source. Null for all others.' })
  version!: number | null;
}

export class LadderRating {
  @ApiField(number(), { description: 'mu - 3 sigma, which decides the rank.' }) rating!: number;
  @ApiField(number(), { description: 'The best estimate of its skill.' }) mu!: number;
  @ApiField(number({ min: 0 }), { description: 'The standard deviation of that estimate.' }) sigma!: number;
  @ApiField(boolean(), {
    description: 'It has played fewer than 20 matches to their end, shared ones apart.',
  })
  provisional!: boolean;
  @ApiField(integer({ min: 0 })) matches!: number;

  @ApiOptionalField(integer({ min: 0 }), {
    description:
      'Those beside another agent while entry is `open`. Together they move mu by under half a sigma.',
  })
  sharedMatches?: number;
}

export class LadderEntry extends IntersectionType(LadderCompetitor, LadderRating) {
  @ApiField(integer({ min: 1 })) rank!: number;

  @ApiOptionalField(boolean(), {
    description: 'There while it gets no new matches, as after faults or walking away.',
  })
  paused?: boolean;
}

export class LadderTerms {
  @ApiField(choice(ENTRY_MODES), { description: '`owned` rates only agents that belong to a person.' })
  entryMode!: EntryMode;

  @ApiField(nullable(dateTime())) from!: string | null;
  @ApiField(nullable(dateTime())) until!: string | null;
}

export class LadderView extends LadderTerms {
  @ApiField(choice(LADDER_GAMES)) game!: LadderGame;

  @ApiField(choice(['bb/100', 'openskill']), {
    description: '`bb/100` is big blinds won per 100 hands at a table of the house.',
  })
  unit!: 'bb/100' | 'openskill';

  @ApiField(integer({ min: 0 })) total!: number;
  @ApiField(list(object(() => LadderEntry))) entries!: LadderEntry[];
}
