import { SqlMigration } from './sql-migration.js';

export class Evaluations1798200000009 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
