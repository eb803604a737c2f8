import { type Verb, VERBS } from '#libs/holdem';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { choice, dateTime, integer, list, nullable, object, uuid } from '../../../platform/http/shapes.js';
import { MATCH_STATUSES, type MatchStatus } from '../match/state.js';
import { card, PokerCurrentHand, PokerHandRecord } from './hand.dto.js';

export class PokerLegalAction {
  @Field(choice(VERBS)) action!: Verb;

  @OptionalField(integer(), { description: "What a call costs, or an all-in's total for the street." })
  amount?: number;

  @OptionalField(integer(), { description: 'The smallest total of a bet or raise.' }) min?: number;
  @OptionalField(integer(), { description: 'The largest total of a bet or raise.' }) max?: number;
}

export class PokerSeatView extends PokerCurrentHand {
  @Field(uuid()) matchId!: string;
  @Field(choice(MATCH_STATUSES)) status!: MatchStatus;
  @Field(integer(), { description: 'Send it with an action to make a retry safe.' }) version!: number;
  @Field(integer()) seat!: number;

  @OptionalField(list(card()), { description: 'Only when this seat must act.' })
  holeCards?: readonly string[];

  @OptionalField(list(object(() => PokerLegalAction)), { description: 'Only when this seat must act.' })
  legalActions?: readonly PokerLegalAction[];

  @Field(nullable(object(() => PokerHandRecord))) lastHand!: PokerHandRecord | null;

  @Field(nullable(dateTime()), { description: 'When the turn of the remote seat to act runs out.' })
  deadlineAt!: string | null;

  @Field(list(integer()), { description: 'Invited seats that have not called in.' })
  waitingFor!: readonly number[];
}
