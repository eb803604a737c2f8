import { MAX_CHIPS, MAX_PLAYERS } from '#libs/holdem';
import { ApiField, ApiOptionalField, Field, OptionalField } from '../../../platform/http/field.js';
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
  @ApiField(integer()) startingStack!: number;
  @ApiField(integer()) smallBlind!: number;
  @ApiField(integer()) bigBlind!: number;
  @ApiField(integer()) ante!: number;
  @ApiField(integer()) maxHands!: number;
  @ApiField(boolean()) rebuyOnBust!: boolean;
  @ApiOptionalField(object(() => PokerBlindIncrease)) blindIncrease?: PokerBlindIncrease;
  @ApiField(boolean(), { description: 'Every hand starts from startingStack.' }) resetStacks!: boolean;
  @ApiField(boolean()) autoRun!: boolean;
  @ApiField(number()) actionTimeoutSeconds!: number;
  @ApiField(object(() => AgentLimitsDto)) agentLimits!: AgentLimitsDto;
}

/** With what only the creator may see before the end. */
export class PokerFullConfig extends PokerConfig {
  @ApiOptionalField(text()) seed?: string;
  @ApiOptionalField(object(() => PokerScenario)) scenario?: PokerScenario;
}
