import type { Game } from './game.js';

/** All that a user may call this game's built-in players. */
export const policyNamesOf = ({ policies, aliases = {} }: Game): string[] => [
  ...Object.keys(policies),
  ...Object.keys(aliases),
];

/** `name` is one of `policyNamesOf`. */
export const policyCalled = ({ aliases }: Game, name: string): string => aliases?.[name] ?? name;
