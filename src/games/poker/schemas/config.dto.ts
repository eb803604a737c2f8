import { MAX_CHIPS, MAX_PLAYERS } from '#libs/holdem';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { boolean, integer, list, nullable, number, object, text } from '../../../platform/http/shapes.js';
import { AgentLimitsDto } from '../../../players/agent-limits.dto.js';
import { card } from './hand.dto.js';

export class PokerBlindIncrease {
  @Field(integer({ min: 1 })) everyHands!: number;
  @Field(number({ min: 1 }), { description: 'Above 1. It multiplies the blinds and the ante.' })
  factor!: number;
}

/** Fixes the first hand. What is left out comes from the seed. */
export class PokerScenario {
  @OptionalField(list(integer({ min: 1, max: MAX_CHIPS }), { max: MAX_PLAYERS }), { description: 'By seat.' })
  stacks?: readonly number[];

  @OptionalField(integer({ min: 0, max: MAX_PLAYERS - 1 }))
  button?: number;

  @OptionalField(list(nullable(list(card(), { min: 2, max: 2 })), { max: MAX_PLAYERS }), {
    description: 'By seat. null deals that seat from the seed.',
  })
  holeCards?: readonly (readonly string[] | null)[];

  @OptionalField(list(card(), { max: 5 }))
  board?: readonly string[];
}

export class PokerConfig {
  @Field(integer()) startingStack!: number;
  @Field(integer()) smallBlind!: number;
  @Field(integer()) bigBlind!: number;
  @Field(integer()) ante!: number;
  @Field(integer()) maxHands!: number;
  @Field(boolean()) rebuyOnBust!: boolean;
  @OptionalField(object(() => PokerBlindIncrease)) blindIncrease?: PokerBlindIncrease;
  @Field(boolean(), { description: 'Every hand starts from startingStack.' }) resetStacks!: boolean;
  @Field(boolean()) autoRun!: boolean;
  @Field(number()) actionTimeoutSeconds!: number;
  @Field(object(() => AgentLimitsDto)) agentLimits!: AgentLimitsDto;
}

/** With what only the creator may see before the end. */
export class PokerFullConfig extends PokerConfig {
  @OptionalField(text()) seed?: string;
  @OptionalField(object(() => PokerScenario)) scenario?: PokerScenario;
}
