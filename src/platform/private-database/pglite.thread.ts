import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { openDurablePglite } from './durable-pglite.js';
import type { PgliteNews, PgliteTask } from './pglite-server.js';

const MAX_CONNECTIONS = 200;

const order = workerData as PgliteTask;
const report = (news: PgliteNews) => parentPort!.postMessage(news);

if (order.task === 'create') {
  await (await PGlite.create(order.directory)).close();
  process.exit();
}

const db = await openDurablePglite(order.directory, (cause) => {
  report({ failure: String(cause) || 'PostgreSQL panicked' });
  process.exit(1);
});
keepStatementsWhole(db);

const server = new PGLiteSocketServer({ db, maxConnections: MAX_CONNECTIONS, ...order.listenOn });
await server.start();

parentPort!.once('message', () => {
  void server
    .stop()
    .then(() => db.close())
    .finally(() => process.exit());
});
report({ address: server.getServerConn() });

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
