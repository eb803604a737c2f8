import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CALLER_SOURCE } from '../../e2e/evaluations/driver.js';
import { ARENA_COMMAND, BARE_ENVIRONMENT, scratchFolder } from '../../harness/deployment.js';
import { atMost, printTable, whole } from '../report.js';
import { sized } from '../size.js';

const GROWTH_TARGET = 1.1;
const REPORT_PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

const cwd = scratchFolder();
writeFileSync(join(cwd, 'bot.js'), CALLER_SOURCE);

/** A process starts with its parent's peak, so a small shell stands between this one and the one measured. */
function evaluate(hands) {
  const start = performance.now();
  const command = [
    process.execPath,
    '--import',
    REPORT_PEAK,
    ARENA_COMMAND,
    'eval',
    'bot.js',
    '--deals',
    `${hands / 2}`,
    '--seed',
    'bench',
  ];
  const { status, stderr } = spawnSync('sh', ['-c', '"$@"; exit', 'sh', ...command], {
    cwd,
    env: BARE_ENVIRONMENT,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return {
    hands,
    megabytes: /peak (\d+)/.exec(stderr)[1] / 1024,
    seconds: (performance.now() - start) / 1000,
  };
}

try {
  const runs = [10_000, 100_000].map(sized).map(evaluate);
  console.log(
    '`arena eval` of a JavaScript agent against a policy. The peak is of the whole process, with its threads.\n',
  );
  printTable(
    runs.map(({ hands, megabytes, seconds }) => ({
      hands: whole(hands),
      'peak MB': whole(megabytes),
      seconds: seconds.toFixed(1),
    })),
  );
  const growth = runs[1].megabytes / runs[0].megabytes;
  console.log(
    `Ten times the hands take ${growth.toFixed(2)} times the memory (${atMost(growth, GROWTH_TARGET)}).`,
  );
} finally {
  rmSync(cwd, { recursive: true });
}
