import { SqlMigration } from './sql-migration.js';

export class Contests1798200000018 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE contests (
      id uuid PRIMARY KEY,
      title text NOT NULL,
      terms json NOT NULL,
      deadline timestamptz NOT NULL,
      closes_at timestamptz NOT NULL,
      seed text NOT NULL,
      status text NOT NULL,
      list_columns json NOT NULL,
      mark_runs json NOT NULL,
      practice json NOT NULL,
      final_run_id uuid,
      placings json,
      results json,
      published_at timestamptz,
      revision integer NOT NULL,
      due_at timestamptz,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX contests_by_age ON contests (created_at);
    CREATE INDEX contests_due ON contests (due_at) WHERE due_at IS NOT NULL;

    CREATE TABLE contest_entrants (
      id uuid PRIMARY KEY,
      contest_id uuid NOT NULL REFERENCES contests ON DELETE CASCADE,
      agent_id uuid NOT NULL UNIQUE REFERENCES agents,
      position integer NOT NULL,
      name text NOT NULL,
      email text,
      number text,
      cells json NOT NULL,
      public_name text NOT NULL,
      public_name_key text NOT NULL,
      extension timestamptz,
      disqualified text,
      invited_at timestamptz,
      UNIQUE (contest_id, position),
      CONSTRAINT contest_entrants_name_is_unique UNIQUE (contest_id, public_name_key)
    );

    CREATE TABLE contest_submissions (
      id uuid PRIMARY KEY,
      contest_id uuid NOT NULL REFERENCES contests ON DELETE CASCADE,
      entrant_id uuid NOT NULL REFERENCES contest_entrants ON DELETE CASCADE,
      number integer NOT NULL,
      code json NOT NULL,
      language text NOT NULL,
      sha256 text NOT NULL,
      received_at timestamptz NOT NULL,
      status text NOT NULL,
      failure json,
      trial_run_id uuid,
      practice_run_id uuid,
      UNIQUE (entrant_id, number)
    );
    CREATE INDEX contest_submissions_by_contest ON contest_submissions (contest_id, status);
  `;
}
