import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { asOf, type Session } from './session.js';

const SELECT_SESSIONS = `
  SELECT id, agent_id AS "agentId", position, status, query_limit AS "queryLimit", asked,
    own_challenges AS "ownChallenges",
    earlier_queries AS "earlierQueries", created_at AS "createdAt", expires_at AS "expiresAt", ended_at AS "endedAt"
  FROM puzzle_sessions`;

@Injectable()
export class FindSessions {
  constructor(private readonly sql: Sql) {}

  /** Inside a transaction the session is also locked. */
  async owned(agentId: string, id: string, transaction?: EntityManager): Promise<Session> {
    if (!isUuid(id)) {
      throw new Refusal('invalid', 'INVALID_SESSION_ID', 'The session id in the path must be a UUID.');
    }
    const lock = transaction ? 'FOR UPDATE' : '';
    const session = await this.sql.first<Session>(
      `${SELECT_SESSIONS} WHERE id = $1 ${lock}`,
      [id],
      transaction,
    );
    if (!session) throw new Refusal('not-found', 'SESSION_NOT_FOUND', 'No session has this id.');
    if (session.agentId !== agentId) {
      throw new Refusal('forbidden', 'SESSION_NOT_OWNED', 'This session belongs to another agent.');
    }
    return asOf(new Date(), session);
  }

  active(agentId: string): Promise<Session | undefined> {
    return this.sql.first(
      `${SELECT_SESSIONS} WHERE agent_id = $1 AND status = 'active' AND expires_at > $2`,
      [agentId, new Date()],
    );
  }

  async latest(agentId: string, limit: number): Promise<Session[]> {
    const sessions = await this.sql.rows<Session>(
      `${SELECT_SESSIONS} WHERE agent_id = $1 ORDER BY created_at DESC LIMIT $2`,
      [agentId, limit],
    );
    return sessions.map((session) => asOf(new Date(), session));
  }
}
