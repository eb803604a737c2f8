import { SqlMigration } from './sql-migration.js';

export class PokerMoves1798200000015 extends SqlMigration {
  protected readonly statements = `
  `;
}
