import type { Game } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { puzzles } from '#libs/puzzle-game';
import { qualifier } from '#libs/qualifier-game';

/** A game that is listed here can be evaluated, with every kind of player. */
const GAMES = { poker, qualifier, puzzles } satisfies Record<string, Game>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as readonly GameName[];

export const gameNamed = (name: string): Game => GAMES[name as GameName];
