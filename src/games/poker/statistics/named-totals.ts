/**
 * `poker_totals` as the public sees it: an agent under the nickname that it has today, and not at all while it is
 * deactivated. The agent is looked up for each row, so that an index can still stop at the end of a page.
 */
export const NAMED_TOTALS = `(
  SELECT kind, coalesce(agent.name, totals.name) AS name, agent.id AS "agentId", totals.name AS player,
    counters, ranked, profit_ratio, played_at
  FROM poker_totals AS totals
  LEFT JOIN agents AS agent ON agent.id = CASE WHEN kind = 'agent' THEN totals.name::uuid END
  WHERE agent.active IS NOT FALSE) AS named`;
