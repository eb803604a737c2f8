import { SqlMigration } from './sql-migration.js';

export class PassableLevels1798200000014 extends SqlMigration {
  protected readonly statements = `
    ALTER TABLE puzzle_levels
      ADD COLUMN secret text NOT NULL DEFAULT gen_random_uuid()::text,
      ALTER COLUMN challenges SET DEFAULT '[]';
    ALTER TABLE puzzle_sessions ADD COLUMN own_challenges boolean NOT NULL DEFAULT false;

    CREATE TABLE puzzle_level_reviews (
      id uuid PRIMARY KEY,
      position integer NOT NULL UNIQUE REFERENCES puzzle_levels,
      verdict text NOT NULL,
      due_at timestamptz
    );
    CREATE INDEX puzzle_level_reviews_due ON puzzle_level_reviews (due_at) WHERE due_at IS NOT NULL;
    INSERT INTO puzzle_level_reviews
    SELECT gen_random_uuid(), position, 'pending', now() FROM puzzle_levels WHERE author_agent_id IS NOT NULL ORDER BY position;
  `;
}
