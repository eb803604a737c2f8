import type { PoolConfig } from 'pg';
import { CheckedClient } from './checked-client.js';
import { cannotConnect } from './database-errors.js';
import { type ConnectionParameters, readDatabaseUrl } from './database-url.js';
import { type Route, routesOf } from './routes.js';

type Engine = 'postgres' | 'pglite';

/**
 * Where the database is, and whether a pooler is in front of it. Every connection that the process opens is made from
 * this.
 */
export class DatabaseAddress {
  isBehindPooler = false;

  private readonly routes: Route[];
  private route: Route;
  private isSearching = false;

  private constructor(
    private readonly parameters: ConnectionParameters,
    readonly engine: Engine = 'postgres',
    /** Only a private database has one. */
    readonly supervisor?: { cannotRestart: boolean },
  ) {
    this.routes = routesOf(parameters);
    this.route = this.routes[0]!;
  }

  /** Tries the URL's routes as psql would, and keeps the first that works. */
  static async find(url: string): Promise<DatabaseAddress> {
    const parameters = readDatabaseUrl(url);
    // The driver looks for a password file only where this variable says.
    if (parameters.passfile) process.env.PGPASSFILE = parameters.passfile;
    const address = new DatabaseAddress(parameters);
    await address.search();
    return address;
  }

  /** The variables that guide psql are meant for other servers, so they are not read. */
  static ofPrivate(url: string, engine: Engine, supervisor: { cannotRestart: boolean }): DatabaseAddress {
    return new DatabaseAddress(readDatabaseUrl(url, {}), engine, supervisor);
  }

  /**
   * Whether sessions are shared, so that nothing may be left in one between transactions. PGlite is one session behind
   * many sockets. A pooler does not report its mode, so every pooler is assumed to be in transaction mode.
   */
  get sharesSessions(): boolean {
    return this.engine === 'pglite' || this.isBehindPooler;
  }

  /** When a pool cannot connect, the other routes are tried, so that its next connection follows a failover. */
  get poolConfig(): PoolConfig {
    const open = () => [this.route, this.parameters, () => this.searchAgain()] as const;
    class Client extends CheckedClient {
      constructor() {
        super(...open());
      }
    }
    return { Client, connectionTimeoutMillis: this.route.connectionTimeoutMillis };
  }

  private searchAgain(): void {
    if (this.routes.length === 1 || this.isSearching) return;
    this.isSearching = true;
    void Promise.allSettled([this.search()]).then(() => (this.isSearching = false));
  }

  private async search(): Promise<void> {
    const failures: unknown[] = [];
    for (const route of this.routes) {
      const client = new CheckedClient(route, this.parameters);
      try {
        await client.connect();
        const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
        // A pooler gives each client a made-up process id, which differs from the server's.
        this.isBehindPooler ||= rows[0]!.pid !== (client as { processID?: number }).processID;
        this.route = route;
        return;
      } catch (error) {
        failures.push(error);
      } finally {
        await client.end();
      }
    }
    throw cannotConnect(...failures);
  }
}
