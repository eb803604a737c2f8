import { SqlMigration } from './sql-migration.js';

export class Qualifier1798200000005 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
