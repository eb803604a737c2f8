export { rehearse } from './rehearse.js';
export { solve } from './solve.js';
