import type { Game } from '#libs/game';
import type { GameName } from './index.js';

const LOADERS: Record<GameName, () => Promise<Game>> = {
  poker: async () => (await import('#libs/holdem-game')).poker,
  qualifier: async () => (await import('#libs/qualifier-game')).qualifier,
  puzzles: async () => (await import('#libs/puzzle-game')).puzzles,
};

/** Loads only one game. A thread would take twice as long to start if it loaded them all. */
export const loadGame = (name: string): Promise<Game> => LOADERS[name as GameName]();
