export { type Action, actionSchema, type Play, VERBS, WAIT } from './action.js';
export { DIRECTIONS, FLOOR } from './floor.js';
export { ITEMS } from './goods.js';
export { decide, House, HOUSE_STYLES, type HouseStyle } from './house/styles.js';
export { judge, type Refusal } from './legality.js';
export { isOver, isPlaying, type Match, SEAT_COUNT, standingIn, startMatch } from './match.js';
export { type Observation, observationSchema } from './observation-schema.js';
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
export { type Placing, placings, resultSchema } from './placing.js';
export { type Frame, frameSchema, replayMatch } from './replay.js';
export { FIRST_RULES_VERSION, RULES, RULES_VERSION } from './rules.js';
export { resolveTurn } from './turn.js';
