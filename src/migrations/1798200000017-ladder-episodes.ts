import { SqlMigration } from './sql-migration.js';

export class LadderEpisodes1798200000017 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE ladder_entries
      ADD COLUMN game text NOT NULL DEFAULT 'poker' REFERENCES ladders,
      ADD COLUMN code json,
      DROP CONSTRAINT ladder_entries_pkey,
      ADD PRIMARY KEY (game, agent_id, version);
    UPDATE ladder_entries SET code = json_build_object('source', source) WHERE source IS NOT NULL;
    ALTER TABLE ladder_entries DROP COLUMN source, ALTER COLUMN game DROP DEFAULT;

    CREATE TABLE ladder_episodes (
      match_id uuid PRIMARY KEY,
      game text NOT NULL REFERENCES ladders,
      run_id uuid NOT NULL,
      uploads json NOT NULL,
      started_at timestamptz NOT NULL
    );

    ALTER TABLE qualifier_seats ADD COLUMN ticket text, ADD COLUMN code_report json, ADD COLUMN code_logs json;
  `;
}
