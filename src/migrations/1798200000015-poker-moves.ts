import { SqlMigration } from './sql-migration.js';

export class PokerMoves1798200000015 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE agents ADD COLUMN key_revocations integer NOT NULL DEFAULT 0;
  `;
}
