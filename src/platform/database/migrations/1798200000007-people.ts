import { SqlMigration } from './sql-migration.js';

export class People1798200000007 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
