import { spawnSync } from 'node:child_process';
import { createWriteStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { bot, createMatch } from '../../e2e/poker/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { ARENA_COMMAND, Deployment } from '../../harness/deployment.js';
import { atMost, printTable, whole } from '../report.js';

const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
const PARSE_WHOLE = `JSON.parse(fs.readFileSync(process.argv[1], 'utf8'))`;

/** A process starts with its parent's peak, so a small shell stands between this one and the one measured. */
function measure(...args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    'sh',
    ['-c', '"$@"; exit', 'sh', process.execPath, '--import', REPORT_PEAK, ...args],
    {
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(stderr);
  return { megabytes: Number(stderr) / 1024, seconds: (performance.now() - start) / 1000 };
}

const deployment = await Deployment.start();
const runs = [];
try {
  const arena = await new ArenaClient().connect(deployment.address);
  for (const maxHands of [10_000, 100_000]) {
    const players = Array.from({ length: 6 }, (_, seat) => bot('tight', `seat ${seat}`));
    const match = await createMatch(arena, { players, maxHands, rebuyOnBust: true, seed: 'verify' });
    await match.ended();
    const file = join(deployment.folder, `${maxHands}.json`);
    await pipeline((await fetch(`${arena.url}${match.path}/replay`)).body, createWriteStream(file));
    runs.push({
      maxHands,
      bytes: statSync(file).size,
      verify: measure(ARENA_COMMAND, 'verify', file),
      peer: measure('-e', PARSE_WHOLE, file),
    });
  }
} finally {
  await deployment.remove();
}

printTable(
  runs.map(({ maxHands, bytes, verify, peer }) => ({
    'hands, six seats': whole(maxHands),
    'file, MB': whole(bytes / 2 ** 20),
    'arena verify, peak MB': whole(verify.megabytes),
    'JSON.parse alone, peak MB': whole(peer.megabytes),
    'arena verify, seconds': verify.seconds.toFixed(1),
    'JSON.parse alone, seconds': peer.seconds.toFixed(1),
  })),
);
const growth = runs[1].verify.megabytes / runs[0].verify.megabytes;
console.log(`Ten times the hands take ${growth.toFixed(2)} times the memory (${atMost(growth, 1.25)}).`);
