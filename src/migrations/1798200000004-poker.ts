import { SqlMigration } from './sql-migration.js';

export class Poker1798200000004 extends SqlMigration {
  protected readonly statements = `
    CREATE TABLE poker_matches (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      status text NOT NULL,
      creator text,
      setup json NOT NULL,
      created_at timestamptz NOT NULL,
      ended_at timestamptz
    );
    CREATE INDEX poker_matches_by_age ON poker_matches (created_at);
    CREATE INDEX poker_matches_by_kind ON poker_matches (kind, created_at);
    CREATE INDEX poker_matches_by_status ON poker_matches (status, created_at);
    CREATE INDEX poker_matches_by_creator ON poker_matches (creator, status);
    CREATE INDEX poker_matches_to_forget ON poker_matches (ended_at) WHERE kind <> 'rated';

    -- The one row that a move rewrites. Free space in each page lets it do so without touching an index.
    CREATE TABLE poker_tables (
      id uuid PRIMARY KEY REFERENCES poker_matches ON DELETE CASCADE,
      revision bigint NOT NULL,
      state text NOT NULL,
      quick_due_at timestamptz,
      long_due_at timestamptz,
      slow_due_at timestamptz,
      clock_due_at timestamptz
    ) WITH (fillfactor = 50);
    CREATE INDEX poker_tables_quick ON poker_tables (quick_due_at) WHERE quick_due_at IS NOT NULL;
    CREATE INDEX poker_tables_long ON poker_tables (long_due_at) WHERE long_due_at IS NOT NULL;
    CREATE INDEX poker_tables_slow ON poker_tables (slow_due_at) WHERE slow_due_at IS NOT NULL;
    CREATE INDEX poker_tables_clock ON poker_tables (clock_due_at) WHERE clock_due_at IS NOT NULL;

    -- No foreign key: checking it would lock the match's row for every hand.
    CREATE TABLE poker_hands (
      match_id uuid NOT NULL,
      first_hand integer NOT NULL,
      last_hand integer NOT NULL,
      hands text NOT NULL,
      checkpoint json,
      PRIMARY KEY (match_id, last_hand)
    );
    -- Hands are packed already. Compressing them would cost half as much as playing them.
    ALTER TABLE poker_hands ALTER hands SET STORAGE EXTERNAL;

    CREATE TABLE poker_seats (
      match_id uuid NOT NULL REFERENCES poker_matches ON DELETE CASCADE,
      seat smallint NOT NULL,
      agent_id uuid,
      source text,
      hosted_state json,
      PRIMARY KEY (match_id, seat)
    );
    CREATE INDEX poker_seats_by_agent ON poker_seats (agent_id) WHERE agent_id IS NOT NULL;

    CREATE TABLE poker_seat_logs (
      match_id uuid NOT NULL REFERENCES poker_matches ON DELETE CASCADE,
      seat smallint NOT NULL,
      revision bigint NOT NULL,
      lines json NOT NULL,
      PRIMARY KEY (match_id, seat, revision)
    );

    CREATE SEQUENCE poker_finish_numbers;
    CREATE TABLE poker_results (
      match_id uuid NOT NULL REFERENCES poker_matches ON DELETE CASCADE,
      seat smallint NOT NULL,
      finish_number bigint,
      end_reason text NOT NULL,
      ended_at timestamptz NOT NULL,
      name text NOT NULL,
      agent_id uuid,
      entrant text,
      place smallint NOT NULL,
      walked_away boolean NOT NULL,
      hands integer NOT NULL,
      net bigint NOT NULL,
      buy_ins bigint NOT NULL,
      net_big_blinds double precision NOT NULL,
      report json NOT NULL,
      PRIMARY KEY (match_id, seat)
    );
    CREATE INDEX poker_results_in_order ON poker_results (finish_number) WHERE finish_number IS NOT NULL;

    CREATE TABLE poker_notes (
      token_hash text PRIMARY KEY,
      notes json NOT NULL,
      saved_at timestamptz NOT NULL
    );

    CREATE TABLE poker_journal (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      entries text NOT NULL
    );

    CREATE TABLE poker_totals (
      name text PRIMARY KEY,
      counters json NOT NULL,
      ranked json NOT NULL,
      profit_ratio double precision,
      played_at timestamptz NOT NULL
    );
    CREATE INDEX poker_totals_ranked ON poker_totals (profit_ratio DESC, name) WHERE profit_ratio IS NOT NULL;
    CREATE INDEX poker_totals_by_activity ON poker_totals (played_at DESC, name);
    CREATE INDEX agents_for_poker_roster ON agents (created_at DESC, name);
  `;
}
