import type { Statistic, Statistics } from '#libs/holdem';
import { ApiField, ApiOptionalField, Field, OptionalField } from '../../../platform/http/field.js';
import { PageQuery } from '../../../platform/http/paging.js';
import {
  boolean,
  choice,
  integer,
  list,
  nullable,
  number,
  object,
  text,
  uuid,
} from '../../../platform/http/shapes.js';
import { PLAYER_KINDS, type PlayerKind } from '../match/journal-entries.js';

export class RosterQuery extends PageQuery {
  @OptionalField(text({ min: 1 }), { description: 'Only the entries with exactly this name.' })
  name?: string;

  @OptionalField(boolean(), { description: 'Leaves out those that have not played a hand.' })
  played: boolean = false;
}

export class PokerStatistic implements Statistic {
  @ApiField(integer()) count!: number;
  @ApiField(integer()) chances!: number;
  @ApiField(nullable(number()), { description: 'From 0 to 1, or null with no chances.' }) rate!:
    number | null;
}

const Rate = (description: string) =>
  Field(
    object(() => PokerStatistic),
    { description },
  );

export class PokerStatistics implements Statistics {
  @Rate('Hands with a preflop call or raise, of hands less walks.') vpip!: PokerStatistic;
  @Rate('Hands with a preflop raise, of hands less walks.') pfr!: PokerStatistic;
  @Rate('Raises into an unopened pot.') rfi!: PokerStatistic;
  @Rate('Re-raises when facing one raise.') threeBet!: PokerStatistic;
  @Rate('Folds when its opening raise was re-raised.') foldToThreeBet!: PokerStatistic;
  @Rate('Postflop bets and raises, of those and calls and folds.') afq!: PokerStatistic;
  @Rate('Flops seen, of hands.') flopReach!: PokerStatistic;
  @Rate('Showdowns, of flops seen.') wtsd!: PokerStatistic;
  @Rate('W$SD: showdowns with a pot won.') wsd!: PokerStatistic;
  @Rate('W$WSF: flops seen with a pot won.') wwsf!: PokerStatistic;
}

export class PokerPlayer {
  @ApiField(text()) name!: string;

  @ApiField(choice(PLAYER_KINDS), {
    description: 'A guest is a seat that only has a name, which anyone may choose and which may be borrowed.',
  })
  kind!: PlayerKind;

  @ApiOptionalField(uuid()) agentId?: string;
}

export class PokerRosterEntry extends PokerPlayer {
  @ApiOptionalField(text(), { description: 'How a policy plays.' }) description?: string;
  @ApiField(integer()) hands!: number;
  @ApiField(number()) netChips!: number;
  @ApiField(number()) bbPer100!: number;
  @ApiField(object(() => PokerStatistics)) stats!: PokerStatistics;
}

export class PokerRoster {
  @ApiField(list(object(() => PokerRosterEntry)), {
    description: 'Built-in players, then the most recently active.',
  })
  agents!: PokerRosterEntry[];

  @ApiField(boolean()) hasMore!: boolean;
}
