import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freshLevel } from '../e2e/puzzle-chain/driver.js';

const OUTAGE_MS = 2000;
const PROMPT_MS = 3000;

const kill = (arenaProcess) => async () => {
  await arenaProcess.stop('SIGKILL');
  await arenaProcess.start();
};

function expectUnavailable({ status, headers }) {
  expect([status, Number(headers.get('retry-after')) > 0]).toEqual([503, true]);
}

/** Each fault by name. Each ends with all back up. An outage lasts until `arena` has had its 503s. */
export function faultsOf(arena, key) {
  const { apis, workers, postgres, redis, folder } = arena.deployment;

  const postgresOutage = (stop) => async () => {
    await stop();
    for (const { url } of apis) {
      for (const path of ['/api/progress', '/api/matches', '/v1/matches', '/readyz']) {
        expectUnavailable(await arena.get(path, { key, url, signal: AbortSignal.timeout(PROMPT_MS) }));
      }
      expect((await arena.get('/healthz', { url })).status).toBe(200);
    }
    await sleep(OUTAGE_MS);
    await postgres.start();
  };

  return {
    ...Object.fromEntries(apis.map((api, index) => [`kill -9 of API ${index + 1}`, kill(api)])),
    ...Object.fromEntries(workers.map((worker, index) => [`kill -9 of worker ${index + 1}`, kill(worker)])),

    'a restart of PostgreSQL': postgresOutage(() => postgres.stop()),

    // SIGQUIT ends the server without a checkpoint, so the next start recovers from its write-ahead log.
    'a crash of PostgreSQL': postgresOutage(async () => {
      process.kill(parseInt(readFileSync(join(folder, 'postgres', 'postmaster.pid'), 'utf8')), 'SIGQUIT');
      await postgres.stop();
    }),

    async 'a stop of Redis'() {
      await redis.stop('SIGKILL');
      await sleep(OUTAGE_MS);
      const dryRun = await arena.post('/api/levels/validate', { level: freshLevel() }, { key });
      expectUnavailable(dryRun);
      expect(dryRun.body.error.code).toBe('QUEUES_UNAVAILABLE');
      expect((await arena.get('/api/progress', { key })).status).toBe(200);
      await redis.start();
    },

    'a flush of Redis': async () => void execFileSync('redis-cli', ['-u', redis.url, 'FLUSHALL']),
  };
}
