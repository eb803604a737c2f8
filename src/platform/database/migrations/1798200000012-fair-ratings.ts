import { SqlMigration } from './sql-migration.js';

export class FairRatings1798200000012 extends SqlMigration {
  protected readonly statements = `
  `;
}
