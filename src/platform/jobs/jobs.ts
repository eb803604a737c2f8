import { Injectable } from '@nestjs/common';
import { Queue } from 'bullmq';
import { Refusal } from '../errors/refusal.js';
import { log } from '../logging/log.js';
import type { Job } from './job.js';
import { QueueBackend } from './queue-backend.js';

/** Work due later than this is left to the sweep, which queues it in time. So a far deadline costs nothing. */
export const QUEUE_AHEAD_MS = 2500;

const ATTEMPTS = 4;
const FIRST_RETRY_MS = 500;

/** Rows that are worked on in batches share one job for each such stretch of time. */
const BATCH_MS = 50;

export interface DueRow {
  id: string;
  dueAt: Date;
}

/** All that a queued job carries. */
export interface WakeUp {
  id: string;
  dueAt: number;
}

/** Queues wake-up jobs. Losing one costs only time, since the sweep finds every row that is due. */
@Injectable()
export class Jobs {
  private readonly queues = new Map<Job, Queue>();
  private readonly gathering = new Map<Job, DueRow[]>();

  constructor(private readonly backend: QueueBackend) {}

  /** Call after the commit that set the row's due time, with that time. It never fails and never waits. */
  wake(job: Job, id: string, dueAt: Date | null): void {
    if (!dueAt || dueAt.getTime() > Date.now() + QUEUE_AHEAD_MS) return;
    const gathered = this.gathering.get(job);
    if (gathered) gathered.push({ id, dueAt });
    else void this.enqueueAsTheyCome(job, { id, dueAt });
  }

  /** For a request that would wait for a worker, and so could only time out while the queues are unreachable. */
  requireQueues(): void {
    if (this.backend.isReady) return;
    throw new Refusal(
      'unavailable',
      'QUEUES_UNAVAILABLE',
      'The workers cannot be reached. Try again shortly.',
    );
  }

  async enqueue(job: Job, rows: DueRow[]): Promise<void> {
    if (rows.length === 0 || !this.backend.isReady) return;
    const wakeUps = (job.inBatches ? batchesOf(rows) : rows).map(({ id, dueAt }) => ({
      name: job.queue,
      data: { id, dueAt: dueAt.getTime() } satisfies WakeUp,
      // BullMQ ignores a job whose id it holds, so one due time is queued once however often it is found.
      opts: { jobId: `${id}@${dueAt.getTime()}`, delay: Math.max(0, dueAt.getTime() - Date.now()) },
    }));
    const queue = this.queueOf(job);
    // On PostgreSQL a bulk of one costs several times a plain add.
    const only = wakeUps.length === 1 ? wakeUps[0] : undefined;
    await (only ? queue.add(only.name, only.data, only.opts) : queue.addBulk(wakeUps));
    this.backend.announceWork(job.queue);
  }

  queueOf(job: Job): Queue {
    const known = this.queues.get(job);
    if (known) return known;
    const queue = new Queue(job.queue, {
      connection: this.backend.forProducers(),
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: {
        attempts: ATTEMPTS,
        backoff: { type: 'exponential', delay: FIRST_RETRY_MS },
        removeOnComplete: true,
        removeOnFail: true,
      },
    });
    // The backend reports its own outages, and a failed add is reported by its caller.
    queue.on('error', () => undefined);
    this.queues.set(job, queue);
    return queue;
  }

  /** The wake-ups that come while one add is under way go together in the next. */
  private async enqueueAsTheyCome(job: Job, first: DueRow): Promise<void> {
    const gathered = [first];
    this.gathering.set(job, gathered);
    while (gathered.length > 0) {
      await this.enqueue(job, gathered.splice(0)).catch((error: unknown) =>
        log.warn({ err: error, queue: job.queue }, 'could not queue a job; the sweep will'),
      );
    }
    this.gathering.delete(job);
  }
}

/** A batch's time is always in the future, so no row depends on a job that has already read its rows. */
function batchesOf(rows: DueRow[]): DueRow[] {
  const soonest = Date.now() + 1;
  const times = rows.map(({ dueAt }) => Math.ceil(Math.max(dueAt.getTime(), soonest) / BATCH_MS) * BATCH_MS);
  return [...new Set(times)].map((time) => ({ id: 'batch', dueAt: new Date(time) }));
}
