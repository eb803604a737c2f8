import type { Play } from './action.js';
import type { Match } from './match.js';
import { resolveAttacks } from './phases/attacks.js';
import { resolveEliminations } from './phases/eliminations.js';
import { resolveGifts } from './phases/gifts.js';
import { resolveHunger, resolveZone } from './phases/hunger-and-zone.js';
import { resolveMoves } from './phases/moves.js';
import { Resolution } from './phases/resolution.js';
import { resolveSpeech } from './phases/speech.js';
import { resolveSupplyDrop } from './phases/supply-drop.js';
import { resolveEating, resolveTaking } from './phases/taking-and-eating.js';

/** Each phase decides everything from what it finds before it changes anything. */
const PHASES = [
  resolveSpeech,
  resolveAttacks,
  resolveMoves,
  resolveGifts,
  resolveTaking,
  resolveEating,
  resolveHunger,
  resolveZone,
  resolveEliminations,
  resolveSupplyDrop,
];

/** Gives the match after one more turn. Each action must have passed `judge`, and a contestant without a play waits. */
export function resolveTurn(match: Match, plays: readonly Play[]): Match {
  const resolution = new Resolution(match, plays);
  for (const phase of PHASES) phase(resolution);
  return { ...resolution.match, turn: match.turn + 1 };
}
