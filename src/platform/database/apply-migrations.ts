import type { Type } from '@nestjs/common';
import { MigrationExecutor, type MigrationInterface, QueryFailedError } from 'typeorm';
import { SetupError } from '../config/setup-error.js';
import { log } from '../logging/log.js';
import { connect, optionsWithoutTimeouts } from './data-source.js';
import type { DatabaseAddress } from './database-address.js';

/** Any number that no other program on the database uses as an advisory lock. */
const MIGRATION_LOCK = 0x6172656e61;

/** Applies all pending migrations or none. */
export async function applyMigrations(
  address: DatabaseAddress,
  migrations: Type<MigrationInterface>[],
): Promise<void> {
  const dataSource = await connect({
    ...optionsWithoutTimeouts(address),
    migrations,
    migrationsTableName: 'schema_migrations',
  });
  try {
    const applied = await dataSource.transaction(async (transaction) => {
      // TypeORM takes no lock of its own, and pods start together.
      await transaction.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      return new MigrationExecutor(dataSource, transaction.queryRunner).executePendingMigrations();
    });
    if (applied.length > 0)
      log.info({ migrations: applied.map(({ name }) => name) }, 'migrated the database');
  } catch (error) {
    if (!(error instanceof QueryFailedError)) throw error;
    throw new SetupError(`Cannot migrate the database (DATABASE_URL): ${error.message}`);
  } finally {
    await dataSource.destroy();
  }
}
