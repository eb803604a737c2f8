import { SqlMigration } from './sql-migration.js';

export class PuzzleChain1798200000003 extends SqlMigration {
  protected readonly statements = `SELECT 1`;
}
