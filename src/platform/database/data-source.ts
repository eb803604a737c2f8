import { DataSource, type DataSourceOptions, MigrationExecutor } from 'typeorm';
import { SetupError } from '../config/setup-error.js';
import { log } from '../logging/log.js';
import type { DatabaseAddress } from './database-address.js';
import { MIGRATIONS } from './migrations/index.js';

/** Also how long a request waits for a free connection before it gets a 503. */
export const CONNECT_TIMEOUT_MS = 5000;

/** Any number that no other program on the database uses as an advisory lock. */
const MIGRATION_LOCK = 0x6172656e61;

export function dataSourceOptions({ url, engine }: DatabaseAddress, poolSize: number): DataSourceOptions {
  return {
    type: 'postgres',
    url,
    poolSize,
    applicationName: 'agent-arena',
    // PGlite answers one connection at a time, so there a long queue is no sign of an outage.
    connectTimeoutMS: engine === 'pglite' ? 0 : CONNECT_TIMEOUT_MS,
    // Every bigint that the arena stores or counts is a safe integer.
    parseInt8: true,
    installExtensions: false,
    migrations: MIGRATIONS,
    migrationsTableName: 'schema_migrations',
    poolErrorHandler: (error) => log.warn({ err: error }, 'lost an idle database connection'),
    extra: { keepAlive: true, idleTimeoutMillis: 60_000 },
  };
}

export async function connectAndMigrate(options: DataSourceOptions): Promise<DataSource> {
  const dataSource = await new DataSource(options).initialize().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      `Cannot connect to the database (DATABASE_URL): ${message || (code ?? 'no answer')}`,
    );
  });
  await migrate(dataSource);
  return dataSource;
}

// TypeORM takes no lock of its own, and pods start together.
async function migrate(dataSource: DataSource): Promise<void> {
  const session = dataSource.createQueryRunner();
  try {
    await session.startTransaction();
    await session.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const applied = await new MigrationExecutor(dataSource, session).executePendingMigrations();
    await session.commitTransaction();
    if (applied.length > 0)
      log.info({ migrations: applied.map(({ name }) => name) }, 'migrated the database');
  } catch (error) {
    await session.rollbackTransaction();
    throw error;
  } finally {
    await session.release();
  }
}
