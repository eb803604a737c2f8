import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { type Job as QueuedJob, Worker } from 'bullmq';
import { isDatabaseOutage } from '../database/database-errors.js';
import { log } from '../logging/log.js';
import { deadlineLagSeconds, jobFailures } from '../metrics/metrics.js';
import { type Job, type JobProcessor, ProcessedJob } from './job.js';
import type { WakeUp } from './jobs.js';
import { QueueBackend } from './queue-backend.js';
import { SetAsideJobs } from './set-aside-jobs.js';
import { WorkerQueues } from './worker-queues.js';

/** A dead worker's jobs pass to another after about the sum of these two. */
const LOCK_MS = 4000;
const STALL_CHECK_MS = 1500;

/**
 * BullMQ claims jobs one by one until all its slots are full before it starts any, and renews no lock until then.
 * With hundreds of slots the first claims would run out, go back and be claimed again, and nothing would start.
 * So a worker is shown only this many free slots at a time.
 */
const CLAIM_AHEAD = 8;

@Injectable()
export class JobRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly workers: Worker[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly queues: WorkerQueues,
    private readonly backend: QueueBackend,
    private readonly setAside: SetAsideJobs,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const job of this.queues.jobs) {
      const processor = this.processorOf(job);
      if ((await processor.isAble?.()) ?? true) this.workers.push(this.startWorker(job, processor));
    }
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.workers.map((worker) => worker.close(!this.backend.isReady)));
  }

  private processorOf(job: Job): JobProcessor {
    const provider = this.discovery
      .getProviders({ metadataKey: ProcessedJob.KEY })
      .find((candidate) => this.discovery.getMetadataByDecorator(ProcessedJob, candidate) === job);
    if (!provider) throw new Error(`The queue ${job.queue} has no processor in the worker's modules.`);
    return provider.instance as JobProcessor;
  }

  private startWorker(job: Job, processor: JobProcessor): Worker {
    // Prometheus sees no increase in a series that first appears at 1.
    jobFailures.inc({ queue: job.queue }, 0);
    let running = 0;
    const slots = () => Math.min(job.concurrency, running + CLAIM_AHEAD);
    const process = async (queued: QueuedJob<WakeUp>) => {
      running++;
      worker.concurrency = slots();
      await this.run(job, processor, queued).finally(() => {
        running--;
        worker.concurrency = slots();
      });
    };
    const worker: Worker = new Worker(job.queue, process, {
      connection: this.backend.forWorkers(),
      concurrency: slots(),
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      runRetryDelay: 1000,
    });
    // Lost locks and connections mend themselves: the row is still due, and the sweep queues it again.
    worker.on('error', (error) => log.debug({ err: error, queue: job.queue }, 'queue error'));
    worker.on('failed', () => this.backend.announceWork(job.queue));
    worker.on('stalled', (id) => {
      log.warn({ queue: job.queue, id }, 'a job lost its worker, and is queued again');
      this.backend.announceWork(job.queue);
    });
    return worker;
  }

  private async run({ queue }: Job, processor: JobProcessor, queued: QueuedJob<WakeUp>): Promise<void> {
    const { id, dueAt } = queued.data;
    deadlineLagSeconds.observe({ queue }, Math.max(0, Date.now() - dueAt) / 1000);
    try {
      await processor.process(id, dueAt);
    } catch (error) {
      // An outage is not caused by the row, so it does not count as a failed attempt.
      if (isDatabaseOutage(error)) return;
      jobFailures.inc({ queue });
      const wasLastAttempt = queued.attemptsMade + 1 >= (queued.opts.attempts ?? 1);
      log.error({ err: error, queue, id }, wasLastAttempt ? 'job set aside' : 'job failed');
      if (wasLastAttempt) await this.setAside.add(queue, id, error as Error);
      throw error;
    }
  }
}
