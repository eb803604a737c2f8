import { SqlMigration } from './sql-migration.js';

export class Evaluations1798200000009 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE evaluations (
      id uuid PRIMARY KEY,
      agent_id uuid NOT NULL REFERENCES agents,
      status text NOT NULL,
      plan json NOT NULL,
      line_up json,
      deals_played integer NOT NULL,
      model_use json NOT NULL,
      paused json,
      result json,
      report json,
      created_at timestamptz NOT NULL,
      ended_at timestamptz
    );
    CREATE INDEX evaluations_by_agent ON evaluations (agent_id, created_at DESC);
    CREATE INDEX evaluations_by_end ON evaluations (ended_at) WHERE ended_at IS NOT NULL;

    CREATE TABLE evaluation_blocks (
      id uuid PRIMARY KEY,
      evaluation_id uuid NOT NULL REFERENCES evaluations ON DELETE CASCADE,
      number integer NOT NULL,
      lane text NOT NULL,
      revision integer NOT NULL DEFAULT 0,
      failures integer NOT NULL DEFAULT 0,
      saved json,
      tally json,
      due_at timestamptz,
      policy_due_at timestamptz GENERATED ALWAYS AS (CASE lane WHEN 'policy' THEN due_at END) STORED,
      code_due_at timestamptz GENERATED ALWAYS AS (CASE lane WHEN 'code' THEN due_at END) STORED,
      model_due_at timestamptz GENERATED ALWAYS AS (CASE lane WHEN 'model' THEN due_at END) STORED,
      UNIQUE (evaluation_id, number)
    );
    CREATE INDEX evaluation_blocks_policy_due ON evaluation_blocks (policy_due_at) WHERE policy_due_at IS NOT NULL;
    CREATE INDEX evaluation_blocks_code_due ON evaluation_blocks (code_due_at) WHERE code_due_at IS NOT NULL;
    CREATE INDEX evaluation_blocks_model_due ON evaluation_blocks (model_due_at) WHERE model_due_at IS NOT NULL;
  `;
}
