import { DEFAULT_STAKES, MAX_CHIPS, MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS } from '#libs/holdem';
import { POLICY_NAMES, type PolicyName } from '#libs/holdem-bots';
import { type Preset, PRESETS } from '#libs/holdem-prompts';
import { MAX_SOURCE_LENGTH } from '#libs/sandbox';
import { Field, OptionalField } from '../../../platform/http/field.js';
import { boolean, choice, integer, list, number, object, text, uuid } from '../../../platform/http/shapes.js';
import { AgentLimitsDto } from '../../../players/agent-limits.dto.js';
import { PokerBlindIncrease, PokerScenario } from '../schemas/config.dto.js';
import { DEFAULT_ACTION_TIMEOUT_SECONDS } from './open-match.js';

const MAX_NAME_LENGTH = 100;
const MAX_SEED_LENGTH = 1000;

/** Exactly one of `policy`, `source`, `preset`, `remote` and `agentId` says who plays. */
export class PokerPlayerSpec {
  @Field(text({ min: 1, max: MAX_NAME_LENGTH }), { description: 'Statistics are kept under this name.' })
  name!: string;

  @OptionalField(choice(POLICY_NAMES), { description: 'A built-in player.' })
  policy?: PolicyName;

  @OptionalField(text({ pattern: /^[0-9a-f]{32}$/ }), {
    description: 'For opponent-model: the token from an earlier match, to carry on with its notes.',
  })
  memoryToken?: string;

  @OptionalField(choice(PRESETS), { description: "A player that asks the operator's language model." })
  preset?: Preset;

  @OptionalField(text({ min: 1, max: 200 }), { description: 'A model profile from GET /api/showcase.' })
  model?: string;

  @OptionalField(text({ max: MAX_SOURCE_LENGTH }), {
    description: 'An ES module that exports decide(view, tools). It runs in a sandbox.',
  })
  source?: string;

  @OptionalField(boolean(), { description: 'Played over REST by whoever holds the seat key.' })
  remote?: boolean;

  @OptionalField(uuid(), { description: "Played over REST with this agent's own API key." })
  agentId?: string;
}

const chips = (min: number) => integer({ min, max: MAX_CHIPS });

export class CreatePokerMatch {
  @Field(
    list(
      object(() => PokerPlayerSpec),
      { min: MIN_PLAYERS, max: MAX_PLAYERS },
    ),
  )
  players!: PokerPlayerSpec[];

  @OptionalField(chips(1)) startingStack: number = DEFAULT_STAKES.startingStack;
  @OptionalField(chips(1)) smallBlind: number = DEFAULT_STAKES.smallBlind;
  @OptionalField(chips(1)) bigBlind: number = DEFAULT_STAKES.bigBlind;
  @OptionalField(chips(0)) ante: number = DEFAULT_STAKES.ante;

  @OptionalField(integer({ min: 0, max: MAX_HANDS }), {
    description: `Default ${DEFAULT_STAKES.maxHands}. 0 plays until one player has all the chips.`,
  })
  maxHands: number = DEFAULT_STAKES.maxHands;

  @OptionalField(boolean(), { description: 'A player with no chips buys startingStack again.' })
  rebuyOnBust: boolean = DEFAULT_STAKES.rebuyOnBust;

  @OptionalField(object(() => PokerBlindIncrease))
  blindIncrease?: PokerBlindIncrease;

  @OptionalField(text({ max: MAX_SEED_LENGTH }), { description: 'The same seed deals the same cards.' })
  seed?: string;

  @OptionalField(object(() => PokerScenario))
  scenario?: PokerScenario;

  @OptionalField(object(() => AgentLimitsDto))
  agentLimits: AgentLimitsDto = new AgentLimitsDto();

  @OptionalField(boolean(), {
    description: "Whether the platform's seats play by themselves. Default true, but false with a preset.",
  })
  autoRun?: boolean;

  @OptionalField(number({ min: 0.1, max: 86_400 }), {
    description: `A remote seat's time for each decision. Default ${DEFAULT_ACTION_TIMEOUT_SECONDS}.`,
  })
  actionTimeoutSeconds: number = DEFAULT_ACTION_TIMEOUT_SECONDS;
}
