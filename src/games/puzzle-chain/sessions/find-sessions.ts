import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, MoreThan, Repository } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { PuzzleSession } from './session.entity.js';
import { asOf, type Session } from './session.js';

/** The SQL is written by hand, because every query of the oracle runs it. */
const SELECT_SESSIONS = `
  SELECT id, agent_id AS "agentId", position, status, query_limit AS "queryLimit", asked,
    own_challenges AS "ownChallenges",
    earlier_queries AS "earlierQueries", created_at AS "createdAt", expires_at AS "expiresAt", ended_at AS "endedAt"
  FROM puzzle_sessions`;

@Injectable()
export class FindSessions {
  constructor(
    private readonly sql: Sql,
    @InjectRepository(PuzzleSession) private readonly sessions: Repository<PuzzleSession>,
  ) {}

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

  async active(agentId: string): Promise<Session | undefined> {
    return (
      (await this.sessions.findOneBy({ agentId, status: 'active', expiresAt: MoreThan(new Date()) })) ??
      undefined
    );
  }

  async latest(agentId: string, limit: number, offset: number): Promise<Session[]> {
    const sessions = await this.sessions.find({
      where: { agentId },
      order: { createdAt: 'DESC' },
      skip: offset,
      take: limit,
    });
    return sessions.map((session) => asOf(new Date(), session));
  }
}
