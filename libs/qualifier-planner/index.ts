export { Planner } from './planner.js';
export { type Effort, USUAL_EFFORT } from './search.js';
