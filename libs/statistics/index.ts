export { type Estimate, estimateOf, NORMAL_975, studentQuantile } from './estimate.js';
export { mergeMoments, type Moments, momentsOf, noMoments, observe, varianceOf } from './moments.js';
export { type Bounds, estimateLead, estimateScore, meanOf } from './scores.js';
