import { type Verb, VERBS } from '#libs/holdem';
import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
import { choice, dateTime, integer, list, nullable, object, uuid } from '../../../platform/http/shapes.js';
import { MATCH_STATUSES, type MatchStatus } from '../match/state.js';
import { card, PokerCurrentHand, PokerHandRecord } from './hand.dto.js';

export class PokerLegalAction {
  @ApiField(choice(VERBS)) action!: Verb;

  @ApiOptionalField(integer(), { description: "What a call costs, or an all-in's total for the street." })
  amount?: number;

  @ApiOptionalField(integer(), { description: 'The smallest total of a bet or raise.' }) min?: number;
  @ApiOptionalField(integer(), { description: 'The largest total of a bet or raise.' }) max?: number;
}

export class PokerSeatView extends PokerCurrentHand {
  @ApiField(uuid()) matchId!: string;
  @ApiField(choice(MATCH_STATUSES)) status!: MatchStatus;
  @ApiField(integer(), { description: 'Send it with an action to make a retry safe.' }) version!: number;
  @ApiField(integer()) seat!: number;

  @ApiOptionalField(list(card()), { description: 'Only when this seat must act.' })
  holeCards?: readonly string[];

  @ApiOptionalField(list(object(() => PokerLegalAction)), { description: 'Only when this seat must act.' })
  legalActions?: readonly PokerLegalAction[];

  @ApiField(nullable(object(() => PokerHandRecord))) lastHand!: PokerHandRecord | null;

  @ApiField(nullable(dateTime()), { description: 'When the turn of the remote seat to act runs out.' })
  deadlineAt!: string | null;

  @ApiField(list(integer()), { description: 'Invited seats that have not called in.' })
  waitingFor!: readonly number[];
}
