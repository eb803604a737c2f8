import { ApiExtraModels, ApiProperty, refs } from '@nestjs/swagger';
import { CATEGORIES, type Category, type Frame, type FrameEvent } from '#libs/holdem';
import { Field } from '../../../platform/http/field.js';
import { choice, integer, list, nullable, object } from '../../../platform/http/shapes.js';
import { card, PokerAction, PokerPot, PokerTable, PokerUncalledBet } from '../schemas/hand.dto.js';

class PokerDealEvent {
  @Field(choice(['deal'])) type!: 'deal';
}

class PokerActionEvent extends PokerAction {
  @Field(choice(['action'])) type!: 'action';
}

class PokerBoardEvent {
  @Field(choice(['board'])) type!: 'board';
  @Field(list(card())) cards!: readonly string[];
}

class PokerShowdownEvent {
  @Field(choice(['showdown'])) type!: 'showdown';
}

class PokerResultEvent {
  @Field(choice(['result'])) type!: 'result';
  @Field(list(object(() => PokerPot))) pots!: readonly PokerPot[];
  @Field(nullable(object(() => PokerUncalledBet))) uncalled!: PokerUncalledBet | null;
  @Field(list(integer()), { description: 'By seat.' }) won!: readonly number[];
  @Field(list(nullable(choice(CATEGORIES))), { description: 'By seat.' })
  shown!: readonly (Category | null)[];
}

const EVENTS = [PokerDealEvent, PokerActionEvent, PokerBoardEvent, PokerShowdownEvent, PokerResultEvent];

/** An event and the whole table just after it. */
@ApiExtraModels(...EVENTS)
export class PokerFrame extends PokerTable implements Frame {
  @Field(integer(), { description: 'From 0 in each hand.' }) index!: number;
  @ApiProperty({ oneOf: refs(...EVENTS) }) event!: FrameEvent;

  @Field(list(nullable(list(card()))), { description: 'The cards that are face up.' })
  holeCardsBySeat!: readonly (readonly string[] | null)[];
}
