import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { ComputeThreads } from '../platform/jobs/compute-threads.js';
import { Signals } from '../platform/signals/signals.js';

const CLOSE_IDLE_EVERY_MS = 50;
const CUT_CONNECTIONS_AFTER_MS = 10_000;
const DRAIN_MS = 20_000;

/**
 * Answers the waiting requests and finishes those in progress. Only then does it wait for the jobs and close everything
 * else.
 */
export async function stopGracefully(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  app.get(Signals).endWaits();
  // Node closes only the connections that are idle at the moment it is asked.
  const closingIdle = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS);
  const cutting = setTimeout(() => server.closeAllConnections(), CUT_CONNECTIONS_AFTER_MS);
  await app.getHttpAdapter().close();
  clearInterval(closingIdle);
  clearTimeout(cutting);
  app.get(ComputeThreads).stop();
  // A job, a chore or a statement could take any time, so the wait is limited. Work that is cut off stays due, and runs
  // again later.
  await Promise.race([app.close(), sleep(DRAIN_MS)]);
}
