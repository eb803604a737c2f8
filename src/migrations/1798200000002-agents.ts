import { SqlMigration } from './sql-migration.js';

export class Agents1798200000002 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE agents (
      id uuid PRIMARY KEY,
      name text NOT NULL,
      name_key text NOT NULL CONSTRAINT agents_name_is_unique UNIQUE,
      active boolean NOT NULL DEFAULT true,
      owner_id uuid,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX agents_by_owner ON agents (owner_id) WHERE owner_id IS NOT NULL;
    CREATE INDEX agents_by_age ON agents (created_at);

    CREATE TABLE agent_keys (
      id uuid PRIMARY KEY,
      agent_id uuid NOT NULL REFERENCES agents,
      key_hash bytea NOT NULL UNIQUE,
      prefix text NOT NULL,
      created_at timestamptz NOT NULL,
      revoked_at timestamptz
    );
    CREATE INDEX agent_keys_by_agent ON agent_keys (agent_id);
  `;
}
