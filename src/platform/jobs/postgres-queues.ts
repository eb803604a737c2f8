import { EventEmitter } from 'node:events';
import {
  PostgresConnection,
  type PostgresConnectionOptions,
  PostgresQueueBackend,
  type QueueBaseOptions,
  runMigrations,
} from 'bullmq';
import pg from 'pg';
import { SetupError } from '../config/setup-error.js';
import { openPool } from '../database/data-source.js';
import type { DatabaseAddress } from '../database/database-address.js';

const CONNECTIONS = 6;

/** With the 16 for requests and the one for webhooks, these fill PgBouncer's default pool and no more. */
const CONNECTIONS_BEHIND_POOLER = 3;

/** The channel on which BullMQ's workers expect to hear of new jobs. */
const JOBS_CHANNEL = 'bullmq_jobs';

export type QueueOptions = QueueBaseOptions<PostgresConnectionOptions>;

type Listener = Awaited<ReturnType<PostgresConnection['getListenClient']>>;

/** BullMQ's queues in the arena's own database. */
export class PostgresQueues {
  private readonly pool: pg.Pool;
  private readonly pointedAtSchema = new WeakSet<pg.PoolClient>();
  private schema = 'bullmq';

  /**
   * Stands in for BullMQ's LISTEN connections, which hear nothing on PGlite or behind a pooler. Without Redis the
   * arena is one process, so all news of jobs starts here.
   */
  private readonly listener = Object.assign(new EventEmitter().setMaxListeners(0), {
    query: () => Promise.resolve({ rows: [] }),
  });

  constructor(private readonly address: DatabaseAddress) {
    this.pool = openPool(address, address.isBehindPooler ? CONNECTIONS_BEHIND_POOLER : CONNECTIONS);
  }

  async migrate(): Promise<void> {
    const client = await this.pool.connect();
    try {
      const { rows } = await client.query<{ own: string }>('SELECT current_schema() AS own');
      const { own } = rows[0]!;
      // Arenas that share a database, each in a schema of its own, must not take each other's jobs.
      if (own !== 'public') this.schema = `bullmq_${own.replace(/\W/g, '_')}`.slice(0, 63);
      await runMigrations(client, this.schema);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) throw error;
      throw new SetupError(
        `Cannot keep queues in the schema ${this.schema} (DATABASE_URL): ${error.message}. Allow that, or set REDIS_URL.`,
      );
    } finally {
      client.release();
    }
  }

  backendFor(queue: string, options: QueueOptions): PostgresQueueBackend {
    const listener = this.listener as unknown as Listener;
    class Connection extends PostgresConnection {
      // The schema was checked at the start. BullMQ would check it again, and remember an outage for ever.
      override waitUntilReady = () => Promise.resolve();
      override getListenClient = () => Promise.resolve(listener);
    }
    const pool = Object.assign(new EventEmitter(), {
      query: (text: string, values?: unknown[]) => this.query(text, values),
      connect: () => this.pool.connect(),
      end: () => Promise.resolve(),
    });
    return new PostgresQueueBackend(new Connection(pool), queue, options);
  }

  announceWork(queue: string): void {
    this.listener.emit('notification', { channel: JOBS_CHANNEL, payload: queue });
  }

  close(): void {
    // Not awaited: it would wait for ever on a job that outlasted the drain.
    void this.pool.end();
  }

  private async query(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    const { sharesSessions } = this.address;
    const client = await this.pool.connect();
    try {
      if (sharesSessions) await client.query(`BEGIN; ${this.settings('LOCAL')}`);
      else if (!this.pointedAtSchema.has(client)) await client.query(this.settings('SESSION'));
      this.pointedAtSchema.add(client);
      // In a transaction that failed, COMMIT rolls back.
      const result = await client.query(text, values).finally(() => sharesSessions && client.query('COMMIT'));
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  // The commit does not wait for the disk. That would slow every job, and the sweep replaces a lost job within a
  // second.
  private settings(scope: 'LOCAL' | 'SESSION'): string {
    return `SET ${scope} search_path TO "${this.schema}"; SET ${scope} synchronous_commit TO off`;
  }
}
