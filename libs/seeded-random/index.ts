export { newSalt, seedCommitment } from './commitment.js';
export { pick, type Random, shuffled } from './random.js';
export { newSecretSeed, Seed } from './seed.js';
