import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';

const digest = (text: string) => createHash('sha256').update(text).digest();

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** Takes the same time however much of the guess is right. A secret that is not set matches nothing. */
export function matchesSecret(guess: string | undefined, secret: string | undefined): boolean {
  return guess !== undefined && secret !== undefined && timingSafeEqual(digest(guess), digest(secret));
}
