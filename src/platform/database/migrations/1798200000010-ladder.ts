import { SqlMigration } from './sql-migration.js';

export class Ladder1798200000010 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
