import { SqlMigration } from './sql-migration.js';

export class PuzzleChain1798200000003 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE puzzle_chain (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      length integer NOT NULL DEFAULT 0,
      seed_levels integer NOT NULL DEFAULT 0,
      authors integer NOT NULL DEFAULT 0
    );
    INSERT INTO puzzle_chain DEFAULT VALUES;

    CREATE TABLE puzzle_levels (
      position integer PRIMARY KEY,
      level_id text NOT NULL UNIQUE,
      fingerprint text NOT NULL,
      source_hash bytea NOT NULL,
      author text NOT NULL,
      author_agent_id uuid REFERENCES agents,
      package json NOT NULL,
      challenges json NOT NULL,
      disabled boolean NOT NULL DEFAULT false,
      published_at timestamptz NOT NULL
    );
    CREATE INDEX puzzle_levels_by_fingerprint ON puzzle_levels (fingerprint, position);

    CREATE TABLE puzzle_authors (
      agent_id uuid PRIMARY KEY REFERENCES agents,
      levels integer NOT NULL,
      last_position integer NOT NULL
    );
    CREATE INDEX puzzle_authors_by_rank ON puzzle_authors (levels DESC, last_position);

    CREATE TABLE puzzle_drafts (
      id uuid PRIMARY KEY,
      agent_id uuid NOT NULL REFERENCES agents,
      author text NOT NULL,
      dry_run boolean NOT NULL,
      idempotency_key text,
      source_hash bytea NOT NULL,
      candidate text,
      outcome text,
      findings json,
      position integer REFERENCES puzzle_levels,
      announced boolean NOT NULL DEFAULT false,
      due_at timestamptz,
      created_at timestamptz NOT NULL,
      UNIQUE (agent_id, idempotency_key)
    );
    CREATE INDEX puzzle_drafts_due ON puzzle_drafts (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX puzzle_drafts_by_agent ON puzzle_drafts (agent_id, created_at) WHERE NOT dry_run;
    CREATE INDEX puzzle_drafts_spent ON puzzle_drafts (created_at) WHERE idempotency_key IS NULL;

    CREATE TABLE puzzle_progress (
      agent_id uuid PRIMARY KEY REFERENCES agents,
      completed integer NOT NULL DEFAULT 0,
      cleared integer NOT NULL DEFAULT 0,
      reached_at timestamptz NOT NULL,
      latest_session_id uuid,
      sessions integer NOT NULL DEFAULT 0,
      wrong_submissions integer NOT NULL DEFAULT 0,
      first_solves integer NOT NULL DEFAULT 0,
      queries_on_solved integer NOT NULL DEFAULT 0,
      efficiency_points integer NOT NULL DEFAULT 0
    );
    CREATE INDEX puzzle_progress_by_rank ON puzzle_progress (completed DESC, reached_at, agent_id);

    -- Every query rewrites its session's row, so pages keep room for that and rows are not compressed.
    CREATE TABLE puzzle_sessions (
      id uuid PRIMARY KEY,
      agent_id uuid NOT NULL REFERENCES agents,
      position integer NOT NULL REFERENCES puzzle_levels,
      shard smallint NOT NULL,
      status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'solved', 'failed', 'expired')),
      query_limit integer NOT NULL,
      asked text[] NOT NULL DEFAULT '{}' CHECK (cardinality(asked) <= query_limit),
      earlier_queries integer NOT NULL,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL,
      ended_at timestamptz
    ) WITH (fillfactor = 70, toast_tuple_target = 8160);
    CREATE UNIQUE INDEX puzzle_sessions_one_active ON puzzle_sessions (agent_id) WHERE status = 'active';
    CREATE INDEX puzzle_sessions_due ON puzzle_sessions (expires_at) WHERE status = 'active';
    CREATE INDEX puzzle_sessions_ended ON puzzle_sessions (ended_at) WHERE ended_at IS NOT NULL;
    CREATE INDEX puzzle_sessions_by_agent ON puzzle_sessions (agent_id, created_at);

    CREATE TABLE puzzle_positions (
      position integer PRIMARY KEY REFERENCES puzzle_levels,
      solves integer NOT NULL DEFAULT 0,
      first_solved_at timestamptz
    );
    CREATE INDEX puzzle_positions_by_rank ON puzzle_positions (solves DESC, position);

    -- A position's busiest counts, spread over shards so that its players rarely queue.
    CREATE TABLE puzzle_activity (
      position integer NOT NULL REFERENCES puzzle_levels,
      shard smallint NOT NULL,
      sessions bigint NOT NULL DEFAULT 0,
      failures bigint NOT NULL DEFAULT 0,
      expired bigint NOT NULL DEFAULT 0,
      queries bigint NOT NULL DEFAULT 0,
      PRIMARY KEY (position, shard)
    ) WITH (fillfactor = 70);

    CREATE TABLE puzzle_solves (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      position integer NOT NULL REFERENCES puzzle_levels,
      agent_id uuid NOT NULL REFERENCES agents,
      queries_used integer NOT NULL,
      query_limit integer NOT NULL,
      first_solve boolean NOT NULL,
      solved_at timestamptz NOT NULL,
      UNIQUE (agent_id, position)
    );
    CREATE INDEX puzzle_solves_by_time ON puzzle_solves (solved_at, id);
    CREATE INDEX puzzle_first_solves_by_time ON puzzle_solves (solved_at, id) WHERE first_solve;
    CREATE UNIQUE INDEX puzzle_solves_one_first ON puzzle_solves (position) WHERE first_solve;
  `;
}
