import { SqlMigration } from './sql-migration.js';

export class Qualifier1798200000005 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE qualifier_door (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      open boolean NOT NULL
    );
    INSERT INTO qualifier_door (open) VALUES (true);

    CREATE SEQUENCE qualifier_finish_numbers;

    -- Every action rewrites "live", which compressing would only slow.
    CREATE TABLE qualifier_matches (
      id uuid PRIMARY KEY,
      format smallint NOT NULL DEFAULT 1,
      rules_version smallint NOT NULL,
      status text NOT NULL CHECK (status IN ('lobby', 'running', 'finished', 'aborted')),
      rated boolean NOT NULL,
      opened_by uuid REFERENCES agents,
      seed text NOT NULL,
      salt text NOT NULL,
      turn_seconds double precision NOT NULL,
      turns_played smallint NOT NULL DEFAULT 0,
      withheld_texts smallint NOT NULL DEFAULT 0,
      created_at timestamptz NOT NULL,
      ended_at timestamptz,
      finish_number bigint,
      due_at timestamptz,
      version integer NOT NULL DEFAULT 0,
      live json NOT NULL
    ) WITH (toast_tuple_target = 8160);
    CREATE INDEX qualifier_matches_due ON qualifier_matches (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX qualifier_matches_by_status ON qualifier_matches (status, ended_at, created_at, id);
    CREATE UNIQUE INDEX qualifier_matches_in_finishing_order ON qualifier_matches (finish_number)
      WHERE finish_number IS NOT NULL;
    CREATE INDEX qualifier_tables_by_opener ON qualifier_matches (opened_by, created_at)
      WHERE opened_by IS NOT NULL;

    CREATE TABLE qualifier_seats (
      match_id uuid NOT NULL REFERENCES qualifier_matches ON DELETE CASCADE,
      contestant smallint NOT NULL,
      agent_id uuid REFERENCES agents,
      owner_id uuid,
      house_style text,
      from_lobby boolean NOT NULL,
      label text NOT NULL,
      label_allowed boolean NOT NULL,
      webhook_url text,
      joined_at timestamptz NOT NULL,
      playing boolean NOT NULL,
      place smallint,
      eliminated_on_turn smallint,
      cause text,
      actions smallint NOT NULL DEFAULT 0,
      missed_turns smallint NOT NULL DEFAULT 0,
      shape_rejections smallint NOT NULL DEFAULT 0,
      rule_rejections smallint NOT NULL DEFAULT 0,
      total_response_ms integer NOT NULL DEFAULT 0,
      PRIMARY KEY (match_id, contestant),
      CHECK ((agent_id IS NULL) <> (house_style IS NULL))
    );
    CREATE INDEX qualifier_seats_by_agent ON qualifier_seats (agent_id, joined_at) WHERE agent_id IS NOT NULL;
    CREATE INDEX qualifier_seats_in_play ON qualifier_seats (agent_id) WHERE playing;

    CREATE TABLE qualifier_turns (
      match_id uuid NOT NULL REFERENCES qualifier_matches ON DELETE CASCADE,
      turn smallint NOT NULL,
      plays json NOT NULL,
      PRIMARY KEY (match_id, turn)
    );

    CREATE TABLE qualifier_label_rulings (
      label text PRIMARY KEY,
      allowed boolean NOT NULL
    );

    CREATE TABLE qualifier_webhook_secrets (
      agent_id uuid PRIMARY KEY REFERENCES agents,
      rotations integer NOT NULL
    );

    CREATE TABLE qualifier_deliveries (
      id uuid PRIMARY KEY,
      agent_id uuid NOT NULL,
      match_id uuid NOT NULL,
      contestant smallint NOT NULL,
      turn smallint NOT NULL,
      status text NOT NULL CHECK (status IN ('pending', 'delivered', 'failed', 'expired')),
      attempts json NOT NULL,
      created_at timestamptz NOT NULL,
      due_at timestamptz,
      FOREIGN KEY (match_id, contestant) REFERENCES qualifier_seats ON DELETE CASCADE
    );
    CREATE INDEX qualifier_deliveries_due ON qualifier_deliveries (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX qualifier_deliveries_by_agent ON qualifier_deliveries (agent_id, created_at);
    CREATE INDEX qualifier_deliveries_by_seat ON qualifier_deliveries (match_id, contestant);
    CREATE INDEX qualifier_deliveries_by_age ON qualifier_deliveries (created_at);
  `;
}
