export { type Cards, estimate, type Estimated, type Line, type Range } from './aivat.js';
export {
  type Chance,
  type Decision,
  type End,
  type GraphNode,
  isFold,
  payoffAt,
  type Player,
} from './graph.js';
export { Layout, Rows } from './layout.js';
export { leadOf } from './match.js';
export type { Deal } from './sweep.js';
export { newTrainingState, Training, type TrainingState } from './training.js';
export { type PromiseSums, sumPromises, type Worth, worthOf } from './valuation.js';
