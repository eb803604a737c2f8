// Three starters play one game each. If no arena is running, they get one that is thrown away afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { config as loadEnvFile } from 'dotenv';
import { play as playPoker } from './typescript/poker.js';
import { play as playPuzzles } from './typescript/puzzle.js';
import { play as playQualifier } from './typescript/qualifier.js';
import { arenaUrl, register, reportFailure, UsageError } from './typescript/run.js';

const ARENA_COMMAND = fileURLToPath(new URL('../src/cli/main.js', import.meta.url));

const GAMES = {
  Poker: playPoker,
  Puzzles: playPuzzles,
  Qualifier: (url: string, apiKey: string) => playQualifier(url, apiKey, true),
};

loadEnvFile({ quiet: true });
const { ARENA_URL, PATH, SYSTEMROOT, EMBEDDED_DB } = process.env;
const PORT = process.env.PORT?.trim() || '3000';

const isUp = (url: string) =>
  fetch(`${url}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );

async function playAll(url: string, tell: (result: string) => string): Promise<void> {
  for (const [game, play] of Object.entries(GAMES)) {
    const result = await play(url, await register(url, `${game} demo`));
    console.log(`  ${game.padEnd(11)}${tell(result)}`);
  }
}

/** It gets none of the settings that could lead it to a database that matters. */
async function withScratchArena(url: string, work: () => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'arena-demo-'));
  // Started by root, PostgreSQL runs as another user, who must be able to enter.
  chmodSync(folder, 0o755);
  const env = { PATH, SYSTEMROOT, EMBEDDED_DB, PORT };
  const arena = spawn(process.execPath, [ARENA_COMMAND, 'serve'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const stopped = once(arena, 'exit').then(() =>
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 }),
  );
  const stop = () => (arena.kill(), stopped);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void stop().then(() => process.exit(1)));
  try {
    while (!(await isUp(url))) {
      if (arena.exitCode !== null || arena.signalCode) throw new UsageError('The arena did not start.');
      await sleep(100);
    }
    await work();
  } finally {
    await stop();
  }
}

try {
  const url = arenaUrl(PORT);
  if (await isUp(url)) {
    console.log(`Three example agents play at ${url}\n`);
    await playAll(url, (result) => result);
  } else if (ARENA_URL?.trim()) {
    throw new UsageError(`No arena answers at ${ARENA_URL}, which ARENA_URL names.`);
  } else {
    console.log(`No arena runs at ${url}, so three example agents get one of their own.\n`);
    await withScratchArena(url, () => playAll(url, (result) => result.replace(/; replay at .*/, '')));
    console.log('\nThat arena is gone again. To keep the games and watch them, run npm start first.');
  }
} catch (error) {
  reportFailure(error);
}
