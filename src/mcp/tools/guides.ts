import { z } from 'zod';
import { GUIDES, readGuide } from '../guides.js';
import { defineTool } from '../tool.js';

/** The guides are resources too, but many hosts let only their user choose a resource. */
export const GUIDE_TOOLS = [...new Set(GUIDES.map(({ game }) => game))].map((game) => {
  const guides = GUIDES.filter((guide) => guide.game === game);
  return defineTool({
    name: `${game}_guide`,
    description: `${guides.map(({ description }) => description).join(' ')} Read it once, before ${game}_join.`,
    input: z.strictObject({}),
    effect: 'reads',
    run: async (rest) => ({
      guide: (await Promise.all(guides.map((guide) => readGuide(rest, guide)))).join('\n'),
      next: `Call ${game}_join. The tools make the guide's HTTP requests for you.`,
    }),
  });
});
