import { z } from 'zod';
import { LADDER_GAMES, type LadderGame } from '#libs/ratings';
import { dataOf } from '../refused.js';
import type { Schemas } from '../rest-client.js';
import { defineTool } from '../tool.js';

const upload = (game: LadderGame) =>
  defineTool({
    name: `${game}_upload`,
    description:
      `Uploads code that the arena then plays and rates on the ${game} ladder by itself. It replaces your last ` +
      `version. The code defines decide(view, tools), as ${game}_guide explains.`,
    input: z.strictObject({
      source: z.string().describe('One file. JavaScript exports decide.'),
      language: z.enum(['javascript', 'typescript', 'python']).default('javascript'),
    }),
    effect: 'irreversible',
    run: async (rest, body) => ({
      version: dataOf(await rest.POST('/api/ladders/{game}/versions', { params: { path: { game } }, body })),
      next: `It plays by itself now. ${game}_standings shows its rating, or why it is paused.`,
    }),
  });

const linesOf = ({ poker, qualifier, qualifierVersions }: Schemas['Scorecard'], game: LadderGame) =>
  game === 'poker' ? poker : [...qualifierVersions, ...(qualifier ? [qualifier] : [])];

const standings = (game: LadderGame) =>
  defineTool({
    name: `${game}_standings`,
    description: `Gives your ${game} ratings, the state of your latest uploads, and the top ten of the ladder.`,
    input: z.strictObject({}),
    effect: 'reads',
    async run(rest) {
      const { id } = dataOf(await rest.GET('/api/agent')).agent;
      const scorecard = dataOf(await rest.GET('/api/agents/{id}/scorecard', { params: { path: { id } } }));
      const page = (limit: number) => ({ params: { path: { game }, query: { limit } } });
      return {
        you: linesOf(scorecard, game),
        uploads: dataOf(await rest.GET('/api/ladders/{game}/versions', page(3))).versions,
        top: dataOf(await rest.GET('/api/ladders/{game}', page(10))).entries,
        next: `For a rating, call ${game}_join with rated, or ${game}_upload.`,
      };
    },
  });

export const LADDER_TOOLS = LADDER_GAMES.flatMap((game) => [upload(game), standings(game)]);
