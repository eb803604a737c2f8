import { Backlog } from './backlog.js';
import { Chore } from './chore.js';
import { Jobs, QUEUE_AHEAD_MS } from './jobs.js';
import { WorkerQueues } from './worker-queues.js';

/** Queues every row that is due or nearly due, so that no work depends on a job having survived. */
@Chore({ everySeconds: 1 })
export class SweepChore {
  constructor(
    private readonly queues: WorkerQueues,
    private readonly backlog: Backlog,
    private readonly jobs: Jobs,
  ) {}

  async run(): Promise<void> {
    for (const job of this.queues.jobs) {
      await this.jobs.enqueue(job, await this.backlog.oldest(job, new Date(Date.now() + QUEUE_AHEAD_MS)));
    }
  }
}
