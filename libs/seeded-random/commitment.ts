import { createHash, randomBytes } from 'node:crypto';

/** Kept secret until the match ends, so that the hash of a seed that somebody chose cannot be guessed. */
export function newSalt(): string {
  return randomBytes(16).toString('hex');
}

/** Published when a match starts: SHA-256 of `<salt>:<seed>` in UTF-8, as hex. It binds the arena to the seed. */
export function seedCommitment(seed: string, salt: string): string {
  return createHash('sha256').update(`${salt}:${seed}`).digest('hex');
}
