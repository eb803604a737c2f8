import { SqlMigration } from './sql-migration.js';

export class CoOwners1798200000019 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE browser_sessions ADD COLUMN verified_emails text[] NOT NULL DEFAULT '{}';
    ALTER TABLE agents ADD COLUMN co_owner_id uuid REFERENCES people;
    CREATE INDEX agents_by_co_owner ON agents (co_owner_id) WHERE co_owner_id IS NOT NULL;
  `;
}
