import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ENDINGS } from '../endings.js';
import { writeFixture } from '../fixture.js';
import {
  storeEvaluation,
  storeIdentities,
  storeLadder,
  storePoker,
  storePuzzles,
  storeQualifier,
} from './ended-things.js';
import { ReleasedArena } from './released-arena.js';
import { leaveRunning } from './running-things.js';

// Usage: faketime -f -400d npx tsx test/e2e/upgrade/making/main.ts CHECKOUT pglite|postgres
// CHECKOUT is the release, built. With its clock in the past, a fixture is from the first as old as it will get.
const [checkout, engine] = process.argv.slice(2);
const arena = new ReleasedArena(resolve(checkout), engine);

async function storeEverything() {
  const things = {};
  const requests = [];
  for (const store of [
    storeIdentities,
    storePoker,
    storePuzzles,
    storeQualifier,
    storeEvaluation,
    storeLadder,
    leaveRunning,
  ]) {
    console.log(store.name);
    const { reads, ...more } = await store(arena);
    Object.assign(things, more);
    requests.push(...reads);
  }
  // These would run out long before the test does.
  await arena.sql(`UPDATE browser_sessions SET expires_at = '2100-01-01Z'`);
  await arena.sql(`UPDATE puzzle_sessions SET expires_at = '2100-01-01Z' WHERE status = 'active'`);
  const reads = [];
  for (const [name, path, options] of requests) {
    const { status, text } = await arena.get(path, options);
    reads.push({ name, path, options, status, text });
  }
  return { things, reads };
}

async function takeData() {
  const dataDir = join(arena.folder, '.data');
  if (engine === 'postgres') {
    const url = readFileSync(join(dataDir, 'database-url'), 'utf8');
    const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', url], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    // These two lines are for psql alone.
    return { 'dump.sql': Buffer.from(dump.replace(/^\\(un)?restrict .*$/gm, '')) };
  }
  await arena.stop();
  return Object.fromEntries(
    readdirSync(dataDir, { recursive: true }).map((name) => {
      const path = join(dataDir, name);
      return statSync(path).isDirectory()
        ? [`data/${name}/`, new Uint8Array()]
        : [`data/${name}`, readFileSync(path)];
    }),
  );
}

try {
  await arena.restart();
  const { things, reads } = await storeEverything();
  const files = await takeData();
  await arena.restart();
  const endings = {};
  for (const [name, end] of Object.entries(ENDINGS)) endings[name] = await end(arena, things);
  const players = things.matchWithNotes.players.map(({ name, policy }) => ({ name, policy }));
  const WITH_NOTES = "a new match that starts from a policy's notes";
  const withoutNotes = await ENDINGS[WITH_NOTES](arena, {
    matchWithNotes: { ...things.matchWithNotes, players },
  });
  assert.notDeepEqual(withoutNotes, endings[WITH_NOTES], 'Lost notes would not show.');
  writeFixture(engine, { ...files, 'record.json': Buffer.from(JSON.stringify({ things, reads, endings })) });
} finally {
  await arena.stop();
  rmSync(arena.folder, { recursive: true, force: true });
}
