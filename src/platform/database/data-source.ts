import type { Socket } from 'node:net';
import type { Client } from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { SetupError } from '../config/setup-error.js';
import { log } from '../logging/log.js';
import type { DatabaseAddress } from './database-address.js';

/** Also how long a request waits for a free connection before it gets a 503. */
const CONNECT_TIMEOUT_MS = 5000;

/** How long a connection may wait for a lock, or sit unused in a transaction or in the pool. */
const PATIENCE_MS = 15_000;

/** Longer than the patience, so that only a connection whose server has gone is quiet for this long. */
const SILENCE_MS = PATIENCE_MS + 5000;

/** Connections that wait for as long as their work takes. */
export function patientOptions({ url }: DatabaseAddress) {
  return {
    type: 'postgres',
    url,
    applicationName: 'agent-arena',
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    // Every bigint that the arena stores or counts is a safe integer.
    parseInt8: true,
    installExtensions: false,
    poolErrorHandler: (error: unknown) => log.warn({ err: error }, 'lost an idle database connection'),
  } satisfies DataSourceOptions;
}

/** Connections for requests and jobs. */
export function servingOptions(address: DatabaseAddress, poolSize: number): DataSourceOptions {
  const options = { ...patientOptions(address), poolSize };
  // PGlite answers one connection at a time, so there a long queue is no sign of an outage.
  if (address.engine === 'pglite') return { ...options, connectTimeoutMS: 0 };
  return { ...options, extra: { idleTimeoutMillis: PATIENCE_MS, onConnect: limitWaits } };
}

export function connect(options: DataSourceOptions): Promise<DataSource> {
  return new DataSource(options).initialize().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot connect to the database (DATABASE_URL): ${message || (code ?? 'no answer')}`,
    );
  });
}

/**
 * A machine that vanishes closes no connection, and TCP takes from a quarter of an hour to two hours to notice. Until
 * then a lost server would keep this pool full, and a lost pod would keep its locks.
 */
async function limitWaits(client: Client): Promise<void> {
  // The driver's own query timeout would hand the connection on with its transaction still open.
  const socket = client.connection.stream as Socket;
  socket.setTimeout(SILENCE_MS, () => socket.destroy());
  await client.query(
    `SET lock_timeout = ${PATIENCE_MS}; SET idle_in_transaction_session_timeout = ${PATIENCE_MS}`,
  );
}
