import { rmSync } from 'node:fs';
import { MIGRATIONS } from '../../src/migrations/index.js';
import { applyMigrations } from '../../src/platform/database/apply-migrations.js';
import { connect, servingOptions } from '../../src/platform/database/data-source.js';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { Sql } from '../../src/platform/database/sql.js';
import { log } from '../../src/platform/logging/log.js';
import { scratchFolder } from '../harness/deployment.js';
import { startPostgres } from '../harness/outside-services.js';

/** A migrated PostgreSQL with no arena on it. Gives a function that opens a pool like that of one pod. */
export function useDatabase() {
  const folder = scratchFolder();
  const dataSources = [];
  let postgres;

  beforeAll(async () => {
    log.level = 'silent';
    postgres = await startPostgres(folder);
    await applyMigrations(await DatabaseAddress.find(postgres.url), MIGRATIONS);
  });

  afterAll(async () => {
    await Promise.all(dataSources.map((dataSource) => dataSource.destroy()));
    await postgres.stop();
    rmSync(folder, { recursive: true });
  });

  return async (poolSize = 4) => {
    const address = await DatabaseAddress.find(postgres.url);
    const dataSource = await connect(servingOptions(address, poolSize));
    dataSources.push(dataSource);
    return { dataSource, sql: new Sql(dataSource, address) };
  };
}
