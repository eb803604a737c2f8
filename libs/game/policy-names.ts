import type { Game } from './game.js';

/** Every name that a user may give for this game's built-in players, aliases included. */
export const policyNamesOf = ({ policies, aliases = {} }: Game): string[] => [
  ...Object.keys(policies),
  ...Object.keys(aliases),
];

/** `name` is one of `policyNamesOf`. */
export const policyCalled = ({ aliases }: Game, name: string): string => aliases?.[name] ?? name;
