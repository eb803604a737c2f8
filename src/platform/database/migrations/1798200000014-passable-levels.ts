import { SqlMigration } from './sql-migration.js';

export class PassableLevels1798200000014 extends SqlMigration {
  protected readonly statements = `
  `;
}
