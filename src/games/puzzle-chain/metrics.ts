import { Counter } from 'prom-client';

export const draftsJudged = new Counter({
  name: 'arena_level_drafts_judged_total',
  help: 'Levels that authors sent to be checked or published, by outcome.',
  labelNames: ['outcome'],
});
