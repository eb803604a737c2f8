import {
  type Action,
  CATEGORIES,
  type Category,
  type HandRecord,
  type HandView,
  type PlayerRecord,
  type PlayerView,
  type Pot,
  type Street,
  STREETS,
} from '#libs/holdem';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { boolean, choice, integer, list, nullable, object, text } from '../../../platform/http/shapes.js';

export const card = () => text({ pattern: /^[2-9TJQKA][cdhs]$/ });
const PLAYED_ACTIONS = ['fold', 'check', 'call', 'bet', 'raise'] as const;

export class PokerBlinds {
  @Field(integer()) small!: number;
  @Field(integer()) big!: number;
  @Field(integer()) ante!: number;
}

export class PokerPlayer implements PlayerView {
  @Field(integer()) seat!: number;
  @Field(text()) name!: string;
  @Field(integer()) stack!: number;
  @Field(integer(), { description: 'On this street.' }) bet!: number;
  @Field(integer(), { description: 'In the whole hand.' }) committed!: number;
  @Field(choice(['active', 'folded', 'allin', 'out'])) status!: PlayerView['status'];
}

export class PokerAction implements Action {
  @Field(integer()) seat!: number;
  @Field(choice(STREETS)) street!: Street;
  @Field(choice(PLAYED_ACTIONS)) action!: Action['action'];

  @OptionalField(integer(), { description: "What a call cost, or else the seat's total for the street." })
  amount?: number;
}

export class PokerTable implements Omit<HandView, 'actions'> {
  @Field(nullable(integer())) toAct!: number | null;
  @Field(integer()) handNumber!: number;
  @Field(choice(STREETS)) street!: Street;
  @Field(integer()) button!: number;
  @Field(object(() => PokerBlinds)) blinds!: PokerBlinds;
  @Field(list(card())) board!: readonly string[];
  @Field(integer(), { description: 'With the current bets.' }) pot!: number;
  @Field(list(object(() => PokerPlayer))) players!: readonly PokerPlayer[];
}

export class PokerCurrentHand extends PokerTable implements HandView {
  @Field(list(object(() => PokerAction)), { description: 'Decisions only, not blinds or antes.' })
  actions!: readonly PokerAction[];
}

export class PokerPot implements Pot {
  @Field(integer()) amount!: number;
  @Field(list(integer())) eligible!: readonly number[];
  @Field(list(integer())) winners!: readonly number[];
}

export class PokerUncalledBet {
  @Field(integer()) seat!: number;
  @Field(integer()) amount!: number;
}

export class PokerPlayerRecord implements PlayerRecord {
  @Field(integer()) seat!: number;
  @Field(text()) name!: string;
  @Field(integer()) startingStack!: number;
  @Field(integer()) finalStack!: number;
  @Field(integer(), { description: 'Chips from pots, its own included.' }) won!: number;

  @Field(nullable(list(card())), { description: 'Outside a replay, only if they were shown down.' })
  holeCards!: readonly string[] | null;

  @Field(nullable(choice(CATEGORIES))) shown!: Category | null;
}

export class PokerHandRecord implements HandRecord {
  @Field(integer()) handNumber!: number;
  @Field(integer()) button!: number;
  @Field(object(() => PokerBlinds)) blinds!: PokerBlinds;
  @Field(list(object(() => PokerPlayerRecord))) players!: readonly PokerPlayerRecord[];
  @Field(list(card())) board!: readonly string[];
  @Field(list(object(() => PokerAction))) actions!: readonly PokerAction[];
  @Field(boolean()) showdown!: boolean;
  @Field(nullable(object(() => PokerUncalledBet))) uncalled!: PokerUncalledBet | null;
  @Field(list(object(() => PokerPot))) pots!: readonly PokerPot[];
}
