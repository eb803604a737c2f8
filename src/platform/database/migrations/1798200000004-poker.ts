import { SqlMigration } from './sql-migration.js';

export class Poker1798200000004 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
