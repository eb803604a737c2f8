export { rehearse } from './rehearse.js';
export { passesReview } from './review.js';
export { solve } from './solve.js';
