import { SqlMigration } from './sql-migration.js';

export class ArenaProcesses1798200000013 extends SqlMigration {
  protected readonly statements = `
    -- Rewritten each second and true for only a few, so it is kept out of the write-ahead log.
    CREATE UNLOGGED TABLE arena_processes (
      id uuid PRIMARY KEY,
      uses_redis boolean NOT NULL,
      seen_at timestamptz NOT NULL
    );
  `;
}
