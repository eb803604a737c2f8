export { type Action, actionSchema, type Play, VERBS, WAIT } from './action.js';
export {
  BREAD_ENERGY,
  BREAD_HEALTH,
  type Contestant,
  copyOf,
  isStanding,
  MAX_ENERGY,
  MAX_HEALTH,
  REACH,
} from './contestant.js';
export { activeOn } from './deck.js';
export type { MatchEvent } from './event.js';
export {
  type Cell,
  CENTRE,
  type Direction,
  DIRECTIONS,
  FLOOR,
  inReadingOrder,
  isSameCell,
  neighbour,
  stepsBetween,
} from './floor.js';
export { CARRY_LIMIT, type Item, ITEMS, type Pile } from './goods.js';
export { decide, House, HOUSE_STYLES, type HouseStyle } from './house/styles.js';
export { judge, type Refusal } from './legality.js';
export { isOver, isPlaying, type Match, SEAT_COUNT, standingIn, startMatch } from './match.js';
export { type Observation, observationSchema, ownEntry } from './observation-schema.js';
export { emptyObservation, observe } from './observation.js';
export { passesModeration } from './passes-moderation.js';
export {
  type AgentAction,
  agentActionSchema,
  dropSafeIntegerBounds,
  MAX_DIARY_CHARACTERS,
  MAX_SAY_CHARACTERS,
  PAYLOAD_DOCUMENTS,
} from './payloads.js';
export { attackDamage } from './phases/attacks.js';
export { type Placing, placings, resultOf, resultSchema } from './placing.js';
export { type Frame, frameSchema, replayMatch } from './replay.js';
export { FIRST_RULES_VERSION, RULES, RULES_VERSION, rulesOf } from './rules.js';
export { resolveTurn } from './turn.js';
export { isSafe, type Zone, zoneOn } from './zone.js';
