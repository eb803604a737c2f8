import { defineJob } from '../../../platform/jobs/job.js';

/** A match is due when its lobby or its turn closes, or earlier. */
export const DEADLINE_JOB = defineJob({
  queue: 'qualifier-deadlines',
  table: 'qualifier_matches',
  dueColumn: 'due_at',
  concurrency: 32,
});

/** A job's timer may fire this much before its row is due. Waiting that out is quicker than the sweep. */
export const TIMER_SLACK_MS = 50;
