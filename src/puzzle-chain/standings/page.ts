export interface Page {
  limit: number;
  offset: number;
}

/**
 * One page of a table with shared ranks, from `$1` (limit) and `$2` (offset). The inner limit lets an index stop
 * at the end of the page, however many rows tie with its last one.
 */
export const rankedPage = (table: string, score: string, tieBreak: string) => `
  SELECT rank() OVER (ORDER BY ${score} DESC) AS rank, *
  FROM (SELECT * FROM ${table} ORDER BY ${score} DESC, ${tieBreak} LIMIT $1::int + $2::int) AS leading_rows
  ORDER BY ${score} DESC, ${tieBreak} OFFSET $2::int`;
