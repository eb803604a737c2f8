import { SqlMigration } from './sql-migration.js';

export class Ladder1798200000010 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE ladders (
      game text PRIMARY KEY,
      finish_number bigint NOT NULL DEFAULT 0,
      computed_under text,
      revision integer NOT NULL DEFAULT 0
    );
    INSERT INTO ladders (game) VALUES ('poker'), ('qualifier');

    CREATE TABLE ladder_results (
      game text NOT NULL REFERENCES ladders,
      finish_number bigint NOT NULL,
      match_id uuid NOT NULL UNIQUE,
      ended_at timestamptz NOT NULL,
      format smallint NOT NULL DEFAULT 1,
      seats json NOT NULL,
      agent_ids uuid[] NOT NULL,
      void_reason text,
      PRIMARY KEY (game, finish_number)
    );
    CREATE INDEX ladder_results_by_time ON ladder_results (game, ended_at);
    CREATE INDEX ladder_results_by_agent ON ladder_results USING gin (agent_ids);

    CREATE TABLE ladder_standings (
      game text NOT NULL REFERENCES ladders,
      entrant text COLLATE "C" NOT NULL,
      agent_id uuid REFERENCES agents,
      rating double precision NOT NULL,
      ranked boolean NOT NULL,
      standing json NOT NULL,
      PRIMARY KEY (game, entrant)
    );
    CREATE INDEX ladder_standings_by_rank ON ladder_standings (game, rating DESC, entrant) WHERE ranked;
    CREATE INDEX ladder_standings_by_agent ON ladder_standings (agent_id);

    CREATE TABLE ladder_entries (
      agent_id uuid NOT NULL REFERENCES agents,
      version integer NOT NULL,
      source text,
      source_sha256 text,
      status text NOT NULL,
      due_at timestamptz NOT NULL,
      matches integer NOT NULL,
      match_id uuid,
      seat smallint,
      last_pause json,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (agent_id, version)
    );
    CREATE INDEX ladder_entries_waiting ON ladder_entries (due_at) WHERE status = 'waiting';
    CREATE INDEX ladder_entries_playing ON ladder_entries (match_id) WHERE match_id IS NOT NULL;

    CREATE TABLE frozen_standings (
      id uuid PRIMARY KEY,
      title text NOT NULL,
      frozen_at timestamptz NOT NULL,
      format smallint NOT NULL DEFAULT 1,
      tables json NOT NULL
    );
  `;
}
