import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  type ConnectionOptions,
  createPostgresBackend,
  runMigrations,
  setDefaultBackendFactory,
} from 'bullmq';
import pg from 'pg';
import { DatabaseAddress } from '../database/database-address.js';
import { log } from '../logging/log.js';
import { RedisLink } from '../redis/redis-link.js';
import { definedJobs } from './job.js';

/** Beyond the one connection on which each queue's worker listens. */
const SHARED_CONNECTIONS = 6;

/** Where BullMQ keeps its queues: in Redis, or else in the `bullmq` schema of the arena's database. */
@Injectable()
export class QueueBackend implements OnModuleInit, OnApplicationShutdown {
  private readonly pool: pg.Pool | undefined;

  constructor(
    private readonly redis: RedisLink,
    address: DatabaseAddress,
  ) {
    if (redis.prompt) return;
    setDefaultBackendFactory(createPostgresBackend as Parameters<typeof setDefaultBackendFactory>[0]);
    this.pool = new pg.Pool({
      connectionString: address.url,
      max: definedJobs.length + SHARED_CONNECTIONS,
      // A lost job costs a second, until the sweep; waiting for the disk would cost every job.
      options: '-c search_path=bullmq -c synchronous_commit=off',
    });
    // Every queue and every worker adds a listener of its own.
    this.pool.setMaxListeners(0);
    this.pool.on('error', (error) => log.warn({ err: error }, 'lost an idle queue connection'));
    if (address.engine === 'pglite') shareNotifications(this.pool);
  }

  /** False while adding a job could only fail. */
  get isReady(): boolean {
    return this.pool !== undefined || this.redis.isReady;
  }

  forProducers(): ConnectionOptions {
    return (this.pool ?? this.redis.prompt) as ConnectionOptions;
  }

  forWorkers(): ConnectionOptions {
    return (this.pool ?? this.redis.open()) as ConnectionOptions;
  }

  onApplicationShutdown(): void {
    // Not awaited: it would wait for ever on a job that outlasted the drain.
    void this.pool?.end();
  }

  async onModuleInit(): Promise<void> {
    const client = await this.pool?.connect();
    if (client) await runMigrations(client).finally(() => client.release());
  }
}

// PGlite hands a notification to the connection that caused it, not to the ones that listen.
function shareNotifications(pool: pg.Pool): void {
  const clients = new Set<pg.PoolClient>();
  const shared = new WeakSet<pg.Notification>();
  pool.on('remove', (client) => clients.delete(client));
  pool.on('connect', (client) => {
    clients.add(client);
    client.on('notification', (notification) => {
      if (shared.has(notification)) return;
      shared.add(notification);
      for (const other of clients) if (other !== client) other.emit('notification', notification);
    });
  });
}
