import { ApiParam } from '@nestjs/swagger';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { Match } from '../match/match.js';

export const ApiHandNumber = (): MethodDecorator =>
  ApiParam({ name: 'handNumber', schema: { type: 'integer', minimum: 1 }, example: 1 });

export function handNumberIn(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Refusal('not-found', 'HAND_NOT_FOUND', 'Hands are numbered from 1.');
}

/** The finished hands, and the one that is being played or was broken off. */
export function handsDealtIn({ table, state, isPlayedElsewhere }: Match): number {
  const isDealt = table.status === 'running' && state.awaited.length === 0 && !isPlayedElsewhere;
  return table.handsPlayed + (isDealt ? 1 : 0);
}

export const noSuchHand = (): Refusal =>
  new Refusal('not-found', 'HAND_NOT_FOUND', 'No hand with this number has been dealt in this match.');
