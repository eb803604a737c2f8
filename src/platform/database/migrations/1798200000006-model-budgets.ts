import { SqlMigration } from './sql-migration.js';

export class ModelBudgets1798200000006 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
