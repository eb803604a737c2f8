import { createHash, randomBytes } from 'node:crypto';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored in a token's place. A token is 256 random bits, so a fast hash protects it as well as a slow one. */
export const hashToken = (token: string): Buffer => createHash('sha256').update(token).digest();
