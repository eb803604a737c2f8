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
import { ApiField, ApiOptionalField } from '../../../platform/http/field.js';
import { boolean, choice, integer, list, nullable, object, text } from '../../../platform/http/shapes.js';

export const card = () => text({ pattern: /^[2-9TJQKA][cdhs]$/ });
const PLAYED_ACTIONS = ['fold', 'check', 'call', 'bet', 'raise'] as const;

export class PokerBlinds {
  @ApiField(integer()) small!: number;
  @ApiField(integer()) big!: number;
  @ApiField(integer()) ante!: number;
}

export class PokerPlayer implements PlayerView {
  @ApiField(integer()) seat!: number;
  @ApiField(text()) name!: string;
  @ApiField(integer()) stack!: number;
  @ApiField(integer(), { description: 'On this street.' }) bet!: number;
  @ApiField(integer(), { description: 'In the whole hand.' }) committed!: number;
  @ApiField(choice(['active', 'folded', 'allin', 'out'])) status!: PlayerView['status'];
}

export class PokerAction implements Action {
  @ApiField(integer()) seat!: number;
  @ApiField(choice(STREETS)) street!: Street;
  @ApiField(choice(PLAYED_ACTIONS)) action!: Action['action'];

  @ApiOptionalField(integer(), { description: "What a call cost, or else the seat's total for the street." })
  amount?: number;
}

export class PokerTable implements Omit<HandView, 'actions'> {
  @ApiField(nullable(integer())) toAct!: number | null;
  @ApiField(integer()) handNumber!: number;
  @ApiField(choice(STREETS)) street!: Street;
  @ApiField(integer()) button!: number;
  @ApiField(object(() => PokerBlinds)) blinds!: PokerBlinds;
  @ApiField(list(card())) board!: readonly string[];
  @ApiField(integer(), { description: 'With the current bets.' }) pot!: number;
  @ApiField(list(object(() => PokerPlayer))) players!: readonly PokerPlayer[];
}

export class PokerCurrentHand extends PokerTable implements HandView {
  @ApiField(list(object(() => PokerAction)), { description: 'Decisions only, not blinds or antes.' })
  actions!: readonly PokerAction[];
}

export class PokerPot implements Pot {
  @ApiField(integer()) amount!: number;
  @ApiField(list(integer())) eligible!: readonly number[];
  @ApiField(list(integer())) winners!: readonly number[];
}

export class PokerUncalledBet {
  @ApiField(integer()) seat!: number;
  @ApiField(integer()) amount!: number;
}

export class PokerPlayerRecord implements PlayerRecord {
  @ApiField(integer()) seat!: number;
  @ApiField(text()) name!: string;
  @ApiField(integer()) startingStack!: number;
  @ApiField(integer()) finalStack!: number;
  @ApiField(integer(), { description: 'Chips from pots, its own included.' }) won!: number;

  @ApiField(nullable(list(card())), { description: 'Outside a replay, only if they were shown down.' })
  holeCards!: readonly string[] | null;

  @ApiField(nullable(choice(CATEGORIES))) shown!: Category | null;
}

export class PokerHandRecord implements HandRecord {
  @ApiField(integer()) handNumber!: number;
  @ApiField(integer()) button!: number;
  @ApiField(object(() => PokerBlinds)) blinds!: PokerBlinds;
  @ApiField(list(object(() => PokerPlayerRecord))) players!: readonly PokerPlayerRecord[];
  @ApiField(list(card())) board!: readonly string[];
  @ApiField(list(object(() => PokerAction))) actions!: readonly PokerAction[];
  @ApiField(boolean()) showdown!: boolean;
  @ApiField(nullable(object(() => PokerUncalledBet))) uncalled!: PokerUncalledBet | null;
  @ApiField(list(object(() => PokerPot))) pots!: readonly PokerPot[];
}
