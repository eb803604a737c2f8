import { ApiExtraModels, ApiProperty, refs } from '@nestjs/swagger';
import { CATEGORIES, type Category, type Frame, type FrameEvent } from '#libs/holdem';
import { ApiField } from '../../../platform/http/field.js';
import { choice, integer, list, nullable, object } from '../../../platform/http/shapes.js';
import { card, PokerAction, PokerPot, PokerTable, PokerUncalledBet } from '../schemas/hand.dto.js';

class PokerDealEvent {
  @ApiField(choice(['deal'])) type!: 'deal';
}

class PokerActionEvent extends PokerAction {
  @ApiField(choice(['action'])) type!: 'action';
}

class PokerBoardEvent {
  @ApiField(choice(['board'])) type!: 'board';
  @ApiField(list(card())) cards!: readonly string[];
}

class PokerShowdownEvent {
  @ApiField(choice(['showdown'])) type!: 'showdown';
}

class PokerResultEvent {
  @ApiField(choice(['result'])) type!: 'result';
  @ApiField(list(object(() => PokerPot))) pots!: readonly PokerPot[];
  @ApiField(nullable(object(() => PokerUncalledBet))) uncalled!: PokerUncalledBet | null;
  @ApiField(list(integer()), { description: 'By seat.' }) won!: readonly number[];
  @ApiField(list(nullable(choice(CATEGORIES))), { description: 'By seat.' })
  shown!: readonly (Category | null)[];
}

const EVENTS = [PokerDealEvent, PokerActionEvent, PokerBoardEvent, PokerShowdownEvent, PokerResultEvent];

/** An event and the whole table just after it. */
@ApiExtraModels(...EVENTS)
export class PokerFrame extends PokerTable implements Frame {
  @ApiField(integer(), { description: 'From 0 in each hand.' }) index!: number;
  @ApiProperty({ oneOf: refs(...EVENTS) }) event!: FrameEvent;

  @ApiField(list(nullable(list(card()))), { description: 'The cards that are face up.' })
  holeCardsBySeat!: readonly (readonly string[] | null)[];
}
