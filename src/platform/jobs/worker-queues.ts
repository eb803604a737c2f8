import { Injectable } from '@nestjs/common';
import { commaList, setting } from '../config/setting.js';
import { SetupError } from '../config/setup-error.js';
import { definedJobs, type Job } from './job.js';

const queueNames = commaList.refine((names) => names.length > 0, { error: '(--queues) must name a queue' });

/** The kinds of job that this worker takes: all of them, unless `WORKER_QUEUES` or `--queues` names some. */
@Injectable()
export class WorkerQueues {
  readonly jobs: Job[] = setting('WORKER_QUEUES', queueNames.optional())?.map(jobOfQueue) ?? definedJobs;
}

function jobOfQueue(name: string): Job {
  const job = definedJobs.find(({ queue }) => queue === name);
  if (job) return job;
  const known = definedJobs.map(({ queue }) => queue).join(', ');
  throw new SetupError(
    `WORKER_QUEUES (--queues) names "${name}", which is not a queue. There are: ${known}.`,
  );
}
