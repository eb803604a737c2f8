import type { ArenaClient } from '#libs/client';
import { dataOf } from './refused.js';

export const GUIDES = [
  { game: 'poker', name: 'poker', path: '/api/docs', description: "How to play no-limit Texas hold'em." },
  {
    game: 'puzzles',
    name: 'puzzles',
    path: '/docs/agent-quickstart',
    description: 'How to solve a level of the puzzle chain, and how to publish one.',
  },
  {
    game: 'puzzles',
    name: 'puzzle-steps',
    path: '/spec/dsl.md',
    description: 'The steps that every hidden rule is made of, and the form of a level.',
  },
  {
    game: 'qualifier',
    name: 'qualifier',
    path: '/v1/rules.md',
    description: 'The rules of the Qualifier, a survival game, and how to play well.',
  },
] as const;

export type Guide = (typeof GUIDES)[number];

export const readGuide = async (rest: ArenaClient, { path }: Guide): Promise<string> =>
  dataOf(await rest.GET(path, { parseAs: 'text' }));
