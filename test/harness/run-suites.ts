import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Deployment } from './deployment.js';

// Usage: run-suites.ts RUN [DIR, for the outside run] [arguments for Jest]
const RUNS = {
  default: { topology: 'single', projects: ['unit', 'e2e', 'fuzz'] },
  pglite: { topology: 'pglite', projects: ['e2e'] },
  cluster: { topology: 'cluster', projects: ['e2e', 'cluster'] },
  browser: { topology: 'single', projects: ['browser'] },
  python: { topology: 'single', projects: ['python'] },
  outside: { topology: 'single', projects: ['outside', 'e2e'] },
};

const [runName, ...jestArguments] = process.argv.slice(2);
const { projects } = RUNS[runName];
const topology = process.env.ARENA_TOPOLOGY ?? RUNS[runName].topology;
const env = { ...process.env, ARENA_TOPOLOGY: topology };

if (runName === 'outside') {
  env.OUTSIDE_DIR = resolve(process.env.INIT_CWD ?? '.', jestArguments.shift() ?? '');
  if (!existsSync(join(env.OUTSIDE_DIR, 'contracts'))) {
    console.error('Usage: npm run test:outside -- DIR, where DIR holds contracts/ and data/');
    process.exit(2);
  }
}

const shared = await Deployment.start({ topology });
try {
  env.SHARED_ARENA = JSON.stringify(shared.address);
  env.OPERATIONS_SEEN_FILE = join(shared.folder, 'operations-seen');
  const jest = createRequire(import.meta.url).resolve('jest/bin/jest');
  const run = spawn(process.execPath, [jest, ...jestArguments, '--selectProjects', ...projects], {
    env,
    stdio: 'inherit',
  });
  process.exitCode = (await once(run, 'exit'))[0] ?? 1;
  if (existsSync(env.OPERATIONS_SEEN_FILE)) {
    const seen = readFileSync(env.OPERATIONS_SEEN_FILE, 'utf8').trim().split('\n');
    console.log(
      `${seen.length} successes from ${new Set(seen).size} operations were held against the contracts.`,
    );
  }
} finally {
  await shared.remove();
}
