import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, Service } from '../../harness/processes.js';

const MOVES_PER_MATCH = 200;

/** Starts `bare` or `boardgame` on the PostgreSQL server that the arena is using. */
export async function startPeer(name, databaseUrl, folder) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const logFile = join(folder, `${name}.log`);
  const { username, password, searchParams } = new URL(databaseUrl);
  const database = { database: 'postgres', username, password, host: searchParams.get('host') };
  const peer = new Service({
    command: process.execPath,
    args: [...process.execArgv, fileURLToPath(new URL(`../peers/${name}-server.ts`, import.meta.url))],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      PORT: port,
      DATABASE_URL: databaseUrl,
      DATABASE: JSON.stringify(database),
    },
    logFile,
    failure: () => readFileSync(logFile, 'utf8'),
    isReady: async () => (await fetch(`${url}/readyz`)).ok,
  });
  await peer.start();
  return Object.assign(peer, { url });
}

export async function playOnPeer(connection, round) {
  while (round.isOn) {
    const { id } = (await connection.post('/matches', {})).body;
    for (let version = 0; version < MOVES_PER_MATCH && round.isOn; version++) {
      const move = { seat: version % 2, amount: 1, version };
      const { body } = await round.time(() => connection.post(`/matches/${id}/moves`, move));
      if (body.version !== version + 1) throw new Error('The peer did not store a move.');
    }
  }
}
