import { rmSync } from 'node:fs';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { JobRunner } from '../../src/platform/jobs/job-runner.js';
import { Jobs } from '../../src/platform/jobs/jobs.js';
import { QueueBackend } from '../../src/platform/jobs/queue-backend.js';
import { RedisLink } from '../../src/platform/redis/redis-link.js';
import { scratchFolder } from '../harness/deployment.js';
import { startPostgres } from '../harness/outside-services.js';
import { eventually } from '../harness/processes.js';

const folder = scratchFolder();
let postgres, backend;

beforeAll(async () => {
  postgres = await startPostgres(folder);
  backend = new QueueBackend(new RedisLink({}), await DatabaseAddress.find(postgres.url));
  await backend.onModuleInit();
});

afterAll(async () => {
  backend.onApplicationShutdown();
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

test('a worker with many slots fills them all, and starts its jobs as it claims them', async () => {
  const job = { queue: 'wide', concurrency: 100 };
  const rows = Array.from({ length: 120 }, (_, id) => ({ id: String(id), dueAt: new Date() }));
  const jobs = new Jobs(backend);
  await jobs.enqueue(job, rows);

  let claimed = 0;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const claimedButIdle = [];
  const processor = {
    process() {
      claimedButIdle.push(claimed - claimedButIdle.length);
      return released;
    },
  };
  const worker = new JobRunner(undefined, undefined, backend).startWorker(job, processor);
  worker.on('active', () => claimed++);
  try {
    await eventually(() => claimedButIdle.length >= job.concurrency);
    expect(await jobs.queueOf(job).getWaitingCount()).toBe(20);
    expect(Math.max(...claimedButIdle)).toBeLessThanOrEqual(8);
    release();
    await eventually(() => claimedButIdle.length === rows.length);
  } finally {
    release();
    await worker.close();
  }
});
