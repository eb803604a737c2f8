import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Tallies } from '../../../platform/database/tallies.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { PlayableLevels } from '../chain/playable-levels.js';
import { Progress } from '../progress/progress.js';
import { DoubtfulLevels } from '../review/doubtful-levels.js';
import { ExpireSessions } from './expire-sessions.js';
import { FindSessions } from './find-sessions.js';
import type { Session } from './session.js';

export const SESSION_TALLY = 'puzzle-sessions';

/** Each session brings a fresh budget of queries. A solved session is not counted, so this limit only slows retries. */
export const UNSOLVED_SESSIONS = defineRateLimit({
  code: 'TOO_MANY_SESSIONS',
  counts: 'puzzle sessions without a solve',
  max: 30,
  windowSeconds: 60,
});

/** One of 16 rows of a position's counters. It is fixed per agent, so replacing a session locks only one. */
const shardOf = (agentId: string) => parseInt(agentId.at(-1)!, 16);

const INSERT_SESSION = `
  WITH opened AS (
    INSERT INTO puzzle_sessions
      (id, agent_id, position, shard, query_limit, created_at, expires_at, own_challenges, earlier_queries)
    VALUES ($1, $2, $3, $4, $5, $6, $7, true, coalesce((
      SELECT earlier_queries + cardinality(asked) FROM puzzle_sessions
      WHERE id = (SELECT latest_session_id FROM puzzle_progress WHERE agent_id = $2) AND position = $3), 0))
  ), noted AS (
    UPDATE puzzle_progress SET latest_session_id = $1, sessions = sessions + 1 WHERE agent_id = $2
  )
  INSERT INTO puzzle_activity (position, shard, sessions) VALUES ($3, $4, 1)
  ON CONFLICT (position, shard) DO UPDATE SET sessions = puzzle_activity.sessions + 1`;

/** Opens a session on the agent's current level, in place of the one it had. */
@Injectable()
export class OpenSession {
  constructor(
    private readonly sql: Sql,
    private readonly idempotency: Idempotency,
    private readonly rateLimits: RateLimits,
    private readonly tallies: Tallies,
    private readonly progress: Progress,
    private readonly levels: PlayableLevels,
    private readonly expire: ExpireSessions,
    private readonly sessions: FindSessions,
    private readonly doubtful: DoubtfulLevels,
  ) {}

  async open(agentId: string, key: string | undefined): Promise<Session> {
    await this.doubtful.makeWayFor(agentId);
    const attempt = { operation: 'open-puzzle-session', caller: `agent:${agentId}`, key, request: {} };
    const { result } = await this.idempotency.once(attempt, (transaction) =>
      this.create(transaction, agentId),
    );
    return this.sessions.owned(agentId, result.id);
  }

  private async create(transaction: EntityManager, agentId: string): Promise<{ id: string }> {
    await this.progress.lock(transaction, agentId);
    const { currentPosition: position } = await this.progress.applySkips(transaction, agentId);
    if (position === null) {
      const message = 'No level is left for this agent. Try again once another agent has published one.';
      throw new Refusal('conflict', 'CHAIN_FRONTIER_REACHED', message);
    }
    await this.rateLimits.spend(UNSOLVED_SESSIONS, `agent:${agentId}`);
    const { maxQueries, timeoutSeconds } = (await this.levels.at(position, transaction)).view.limits;
    await this.expire.ofAgent(transaction, agentId);

    const id = randomUUID();
    const now = new Date();
    const expiresAt = new Date(now.getTime() + timeoutSeconds * 1000);
    const values = [id, agentId, position, shardOf(agentId), maxQueries, now, expiresAt];
    await this.sql.rows(INSERT_SESSION, values, transaction);
    await this.tallies.add(transaction, SESSION_TALLY);
    return { id };
  }
}
