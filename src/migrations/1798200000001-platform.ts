import { SqlMigration } from './sql-migration.js';

export class Platform1798200000001 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE server_secret (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      secret bytea NOT NULL
    );

    CREATE TABLE tallies (
      name text NOT NULL,
      shard smallint NOT NULL,
      amount bigint NOT NULL,
      PRIMARY KEY (name, shard)
    );

    CREATE TABLE idempotency_keys (
      key_hash bytea PRIMARY KEY,
      request_hash bytea NOT NULL,
      result json,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

    CREATE TABLE set_aside_jobs (
      queue text NOT NULL,
      row_id text NOT NULL,
      error text NOT NULL,
      set_aside_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (queue, row_id)
    );

    CREATE TABLE quota_overrides (
      code text NOT NULL,
      caller text NOT NULL,
      max bigint NOT NULL,
      PRIMARY KEY (code, caller)
    );

    CREATE TABLE api_heartbeat (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      beat_at timestamptz NOT NULL
    );
    INSERT INTO api_heartbeat (beat_at) VALUES (now());

    CREATE TABLE outages (
      ended_at timestamptz PRIMARY KEY,
      began_at timestamptz NOT NULL
    );
  `;
}
