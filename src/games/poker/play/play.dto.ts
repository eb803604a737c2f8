import { type Verb, VERBS } from '#libs/holdem';
import { OptionalField } from '../../../platform/http/field.js';
import { boolean, choice, integer, text } from '../../../platform/http/shapes.js';
import { WaitQuery } from '../../../platform/http/waiting.js';

export class ViewQuery extends WaitQuery {
  @OptionalField(integer({ min: 0 }), { description: "Leave it out for the spectator's view." })
  seat?: number;

  @OptionalField(text()) seatKey?: string;
}

export class PokerAct {
  @OptionalField(integer({ min: 0 }), { description: 'Default: the seat that the key opens.' })
  seat?: number;

  @OptionalField(text()) seatKey?: string;
  @OptionalField(choice(VERBS)) action?: Verb;

  @OptionalField(integer({ min: 0 }), { description: "For a bet or raise: the seat's total for the street." })
  amount?: number;

  @OptionalField(integer({ min: 0 }), { description: "The view's version. A stale one is a 409." })
  version?: number;

  @OptionalField(boolean(), {
    description: "Has the platform's seats play, after the action if there is one.",
  })
  auto?: boolean;

  @OptionalField(integer({ min: 1, max: 500 }), { description: 'With auto: the most decisions to play.' })
  steps?: number;
}
