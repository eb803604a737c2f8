import { SqlMigration } from './sql-migration.js';

export class ModelFailures1798200000011 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE evaluations ADD COLUMN failure json;
  `;
}
