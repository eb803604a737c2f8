export interface Page {
  limit: number;
  offset: number;
}

/** A condition on a row with an `agent_id`. It is checked at each read, so that a restored agent gets its rank back. */
export const IS_ACTIVE = 'NOT EXISTS (SELECT FROM agents WHERE agents.id = agent_id AND NOT active)';

/**
 * One page of a table with shared ranks, from `$1` (limit) and `$2` (offset). The inner limit lets an index stop
 * at the end of the page, however many rows tie with its last one.
 */
export const rankedPage = (table: string, score: string, tieBreak: string, condition = 'true') => `
  SELECT rank() OVER (ORDER BY ${score} DESC) AS rank, *
  FROM (SELECT * FROM ${table} WHERE ${condition}
        ORDER BY ${score} DESC, ${tieBreak} LIMIT $1::int + $2::int) AS leading_rows
  ORDER BY ${score} DESC, ${tieBreak} OFFSET $2::int`;
