import { SqlMigration } from './sql-migration.js';

export class FairRatings1798200000012 extends SqlMigration {
  protected readonly statements = `
    -- Method 0 is older than any worker's, so the first worker rates every stored result again.
    ALTER TABLE ladders
      DROP COLUMN computed_under,
      ADD COLUMN method integer NOT NULL DEFAULT 0,
      ADD COLUMN entry_mode text NOT NULL DEFAULT 'open',
      ADD COLUMN terms_changed_at timestamptz NOT NULL DEFAULT now();
    ALTER TABLE ladder_entries ADD COLUMN shared_matches integer NOT NULL DEFAULT 0;
    CREATE INDEX agents_deactivated ON agents (id) WHERE NOT active;

    ALTER TABLE qualifier_matches ADD COLUMN voided boolean NOT NULL DEFAULT false;
    UPDATE qualifier_matches SET voided = true
    WHERE id IN (SELECT match_id FROM ladder_results WHERE void_reason IS NOT NULL);
    UPDATE poker_tables SET state = left(state, -1) || ',"voided":true}', revision = revision + 1
    WHERE id IN (SELECT match_id FROM ladder_results WHERE void_reason IS NOT NULL);

    -- Totals were kept by name alone, and a sum cannot be taken apart. A name's totals go to the agent or built-in
    -- player that held every stored seat of that name, and otherwise stay whole as a guest's.
    CREATE TEMPORARY TABLE name_holders ON COMMIT DROP AS
    WITH built_in (kind, name) AS (
      SELECT 'policy', unnest(ARRAY['fold', 'call', 'random', 'minraise', 'tight', 'equity',
        'pressure', 'opponent-model', 'short-stack-nash', 'gto-lite'])
      UNION ALL SELECT 'preset', unnest(ARRAY['llm-strategist', 'llm-poker-skill', 'llm-memory'])
    ), claims AS (
      SELECT name AS old_name, kind, name FROM built_in
      UNION
      SELECT seat->>'name',
        CASE WHEN seat->>'agentId' IS NOT NULL THEN 'agent' WHEN seat->>'policy' = seat->>'name' THEN 'policy'
             WHEN seat->>'preset' = seat->>'name' THEN 'preset' ELSE 'guest' END,
        coalesce(seat->>'agentId', seat->>'name')
      FROM poker_matches, json_array_elements(setup->'seats') AS seat WHERE kind <> 'rated'
    )
    SELECT old_name, min(kind) AS kind, min(name) AS name FROM claims GROUP BY old_name HAVING count(*) = 1;

    UPDATE poker_journal SET entries = coalesce((
      SELECT jsonb_agg(entry || jsonb_build_object(
        'kind', coalesce(holder.kind, 'guest'), 'name', coalesce(holder.name, entry->>'name')))::text
      FROM jsonb_array_elements(entries::jsonb) AS entry
      LEFT JOIN name_holders AS holder ON old_name = entry->>'name'), '[]');

    -- An agent may have played under several names, and it is the journal that adds totals up.
    WITH moved AS (
      DELETE FROM poker_totals AS totals USING name_holders AS holder
      WHERE old_name = totals.name AND holder.kind = 'agent' RETURNING holder.name, counters, ranked)
    INSERT INTO poker_journal (entries)
    SELECT json_build_array(json_build_object('kind', 'agent', 'name', name, 'counters', counters, 'ranked', ranked))::text
    FROM moved;

    ALTER TABLE poker_totals ADD COLUMN kind text NOT NULL DEFAULT 'guest';
    UPDATE poker_totals AS totals SET kind = holder.kind FROM name_holders AS holder
    WHERE old_name = totals.name AND holder.kind <> 'guest';
    ALTER TABLE poker_totals ALTER COLUMN kind DROP DEFAULT, DROP CONSTRAINT poker_totals_pkey, ADD PRIMARY KEY (name, kind);
  `;
}
