export { FairTurns } from './fair-turns.js';
export { type Owner, Threads } from './threads.js';
