import { MIGRATIONS } from '../migrations/index.js';
import { loadEnvFile } from '../platform/config/env-file.js';
import { PlatformSettings } from '../platform/config/platform-settings.js';
import { SetupError } from '../platform/config/setup-error.js';
import { applyMigrations } from '../platform/database/apply-migrations.js';
import { DatabaseAddress } from '../platform/database/database-address.js';

export async function migrate(): Promise<void> {
  loadEnvFile();
  const { databaseUrl } = new PlatformSettings();
  if (!databaseUrl)
    throw new SetupError('This needs DATABASE_URL. A private database is migrated when it is served.');
  await applyMigrations(await DatabaseAddress.find(databaseUrl), MIGRATIONS);
  console.log('The database is up to date.');
}
