/**
 * Grows a fresh arena's puzzle tables to a size, straight in the database. Most agents are near the start and a few are
 * far along; each has an open session, and up to five solves on record.
 */
export const crowdedChain = ({ levels, agents }) => `
  SELECT setseed(0.5);
  CREATE TEMP TABLE crowd AS
    SELECT n, gen_random_uuid() AS id, floor((${levels} - 1) * random() ^ 30)::int AS completed,
      now() - random() * interval '30 days' AS at
    FROM generate_series(1, ${agents}) AS n;
  INSERT INTO agents (id, name, name_key, created_at) SELECT id, 'crowd ' || n, 'crowd ' || n, at FROM crowd;

  INSERT INTO puzzle_levels (position, level_id, fingerprint, source_hash, author, author_agent_id, package, challenges, published_at)
    SELECT n, 'crowd-' || n, md5(n::text), source_hash, 'crowd ' || n, id, package, challenges, at
    FROM crowd, puzzle_levels WHERE position = 1 AND n > (SELECT length FROM puzzle_chain) AND n <= ${levels};
  INSERT INTO puzzle_authors SELECT author_agent_id, 1, position FROM puzzle_levels WHERE author_agent_id IS NOT NULL;
  UPDATE puzzle_chain SET length = ${levels}, authors = ${levels} - seed_levels;

  INSERT INTO puzzle_progress (agent_id, completed, cleared, reached_at) SELECT id, completed, completed, at FROM crowd;
  INSERT INTO puzzle_sessions (id, agent_id, position, shard, query_limit, earlier_queries, created_at, expires_at)
    SELECT gen_random_uuid(), id, completed + 1, n % 16, 8, 0, now(), now() + interval '1 day' FROM crowd;
  INSERT INTO puzzle_solves (position, agent_id, queries_used, query_limit, first_solve, solved_at)
    SELECT position, id, 3, 8, row_number() OVER (PARTITION BY position ORDER BY at) = 1, at
    FROM crowd, generate_series(greatest(1, completed - 4), completed) AS position;

  DELETE FROM puzzle_positions;
  INSERT INTO puzzle_positions
    SELECT position, coalesce(sum(agents) OVER (ORDER BY position DESC), 0), now()
    FROM puzzle_levels LEFT JOIN (SELECT completed AS position, count(*) AS agents FROM crowd GROUP BY 1) AS at USING (position);
  INSERT INTO puzzle_activity (position, shard, sessions, queries)
    SELECT position, shard, 1 + solves / 16, 3 * solves / 16 FROM puzzle_positions, generate_series(0, 15) AS shard;
  ANALYZE;
`;
