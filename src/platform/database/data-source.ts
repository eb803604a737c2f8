import type { Socket } from 'node:net';
import pg, { type Client, type ClientBase, type PoolConfig } from 'pg';
import {
  DataSource,
  type DataSourceOptions,
  type EntitySubscriberInterface,
  EventSubscriber,
  type TransactionStartEvent,
} from 'typeorm';
import { log } from '../logging/log.js';
import type { DatabaseAddress } from './database-address.js';
import { cannotConnect } from './database-errors.js';

/** How long a connection may wait for a lock, or sit unused in a transaction or in the pool. */
const WAIT_LIMIT_MS = 15_000;

/** A pooler in session mode keeps one of its few connections for each of ours, so unused ones go back soon. */
const UNUSED_BEHIND_POOLER_MS = 1500;

/** Longer than the wait limit, so that only a connection whose server has gone is quiet for this long. */
const SILENCE_MS = WAIT_LIMIT_MS + 5000;

/** A limit that the operator has set, in the URL's `options` or on the role, stays. */
const limitWaits = (scope: 'session' | 'transaction') =>
  `SELECT set_config(name, '${WAIT_LIMIT_MS}', ${scope === 'transaction'})
   FROM unnest(ARRAY['lock_timeout', 'idle_in_transaction_session_timeout']) AS name
   WHERE current_setting(name) = '0'`;

const logLostConnection = (error: unknown) => log.warn({ err: error }, 'lost an idle database connection');

/** Connections that wait for as long as their work takes. */
export function optionsWithoutTimeouts(address: DatabaseAddress) {
  return {
    type: 'postgres',
    extra: address.poolConfig,
    // Every bigint that the arena stores or counts is a safe integer.
    parseInt8: true,
    installExtensions: false,
    poolErrorHandler: logLostConnection,
  } satisfies DataSourceOptions;
}

/** Connections for requests and jobs. */
export function servingOptions(address: DatabaseAddress, poolSize: number): DataSourceOptions {
  return {
    ...optionsWithoutTimeouts(address),
    poolSize,
    extra: servingPoolConfig(address),
    subscribers: address.isBehindPooler ? [LimitWaitsInTransaction] : [],
  };
}

/** Connections for work that must not queue behind requests. They open when they are first needed. */
export function openPool(address: DatabaseAddress, size: number): pg.Pool {
  return new pg.Pool({ ...servingPoolConfig(address), max: size }).on('error', logLostConnection);
}

/**
 * A machine that vanishes closes no connection, and TCP takes from a quarter of an hour to two hours to notice. Until
 * then a lost server would keep a pool full, and a lost pod would keep its locks.
 */
function servingPoolConfig(address: DatabaseAddress): PoolConfig {
  // PGlite serves one connection at a time, so a long wait for it does not mean an outage.
  if (address.engine === 'pglite') return { ...address.poolConfig, connectionTimeoutMillis: 0 };
  const onConnect = async (client: ClientBase) => {
    // The driver's own query timeout would hand the connection on with its transaction still open.
    const socket = (client as Client).connection.stream as Socket;
    socket.setTimeout(SILENCE_MS, () => socket.destroy());
    if (!address.isBehindPooler) await client.query(limitWaits('session'));
  };
  return {
    ...address.poolConfig,
    idleTimeoutMillis: address.isBehindPooler ? UNUSED_BEHIND_POOLER_MS : WAIT_LIMIT_MS,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
    onConnect,
  };
}

export function connect(options: DataSourceOptions): Promise<DataSource> {
  return new DataSource(options).initialize().catch((error: unknown) => Promise.reject(cannotConnect(error)));
}

/**
 * Behind a pooler, a session's setting would pass to other programs and not stay with us, so it is set for each
 * transaction.
 */
@EventSubscriber()
class LimitWaitsInTransaction implements EntitySubscriberInterface {
  async afterTransactionStart({ queryRunner }: TransactionStartEvent): Promise<void> {
    await queryRunner.query(limitWaits('transaction'));
  }
}
