import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';

const MAX_CONNECTIONS = 200;

const { directory, socketDir } = workerData as { directory: string; socketDir: string };

// Made under another name, so that a start cut short leaves no half of a database.
if (!existsSync(directory)) {
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  renameSync(draft, directory);
}

const db = await PGlite.create(directory);
// There is one session, so the arena's connections and the queues' must share a search path.
await db.exec('SET search_path TO public, bullmq');

keepStatementsWhole(db);

// PGlite asks for no password: a socket in a private folder keeps other users out. Windows has no such sockets.
const place =
  process.platform === 'win32' ? { host: '127.0.0.1', port: 0 } : { path: join(socketDir, '.s.PGSQL.5432') };
const server = new PGLiteSocketServer({ db, maxConnections: MAX_CONNECTIONS, ...place });
await server.start();

parentPort!.once('message', () => {
  void server
    .stop()
    .then(() => db.close())
    .finally(() => process.exit());
});
parentPort!.postMessage(
  place.path
    ? `postgresql://postgres@localhost:5432/postgres?host=${encodeURIComponent(socketDir)}`
    : `postgresql://postgres@${server.getServerConn()}/postgres`,
);

/**
 * The socket server stays with one connection during a transaction, but otherwise takes protocol messages from all
 * in turn, so one connection's parameters could be bound to another's statement. Counting a statement as a
 * transaction, from its Parse to its Sync, prevents that.
 */
function keepStatementsWhole(pglite: PGlite): void {
  const execute = pglite.execProtocolRawStream.bind(pglite);
  const isInTransaction = pglite.isInTransaction.bind(pglite);
  let awaitsSync = false;
  pglite.execProtocolRawStream = (message, options) => {
    awaitsSync = 'PBDEH'.includes(String.fromCharCode(message[0]!));
    return execute(message, options);
  };
  pglite.isInTransaction = () => awaitsSync || isInTransaction();
}
