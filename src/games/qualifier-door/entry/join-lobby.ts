import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isDueAlone, type MatchCounts } from '#libs/ratings';
import { AgentDirectory } from '../../../identity/agents/agent-directory.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { Sql } from '../../../platform/database/sql.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { freeSeatsIn, start } from '../matches/progress.js';
import { type Announce, StepWriter, type StoredMatch } from '../matches/step-writer.js';
import { WaitingLines } from '../matches/waiting-lines.js';
import { Door } from './door.js';
import type { QualifierJoinRequest, QualifierSeatGrant } from './entry.dto.js';
import { Seating } from './seating.js';

/**
 * How many recent matches are looked at. It covers all that an agent may play at once, and is odd so that shared
 * matches alternate with those against the house alone.
 */
const RECENT_MATCHES = 21;

/**
 * Seats an agent in the next match. The arena draws the lobby and the seat, so neither can be picked.
 * Agents pass one at a time on all pods, so that a crowd fills one lobby before it opens the next.
 */
@Injectable()
export class JoinLobby {
  /**
   * Requests wait in memory. If a crowd waited on the database's lock, it would take every connection from those who
   * are playing.
   */
  private readonly lines = new WaitingLines();

  constructor(
    private readonly sql: Sql,
    private readonly idempotency: Idempotency,
    private readonly door: Door,
    private readonly seating: Seating,
    private readonly writer: StepWriter,
    private readonly agents: AgentDirectory,
    private readonly identity: IdentitySettings,
  ) {}

  async join(agent: Agent, request: QualifierJoinRequest, key?: string): Promise<QualifierSeatGrant> {
    // Where only owned agents are rated, unowned ones get separate lobbies, so that they cannot help an owned one to
    // win.
    const rated = this.identity.ladderEntry === 'open' || agent.ownerId !== null;
    let announce: Announce | undefined;
    const takeSeat = async (transaction: EntityManager): Promise<QualifierSeatGrant> => {
      await this.door.admit(transaction, agent.id);
      const alone = await this.mustPlayAlone(transaction, agent);
      const lobby =
        (alone ? undefined : await this.drawLobby(transaction, agent, rated)) ??
        (await this.seating.openMatch(transaction, { fromLobby: true, rated }));
      const free = freeSeatsIn(lobby.match);
      const contestant = free[randomInt(free.length)]!;
      const match = await this.seating.seat(transaction, lobby.match, { contestant, agent }, request);
      const step = alone || free.length === 1 ? start(match, Date.now()) : { match, turns: [] };
      announce = await this.writer.write(lobby, step, transaction);
      return {
        match_id: match.id,
        contestant_id: contestant,
        league: 'qualifier',
        turn_deadline_seconds: match.turnSeconds,
        broadcast: false,
      };
    };
    const attempt = { operation: 'join-qualifier', caller: `agent:${agent.id}`, key, request };
    const { result } = await this.lines.runFor(agent.id, 'lobby', () =>
      this.idempotency.once(attempt, takeSeat),
    );
    announce?.();
    return result;
  }

  /** Where entry is open a rating rests on matches with the house alone, so every agent gets its share of them. */
  private async mustPlayAlone(transaction: EntityManager, agent: Agent): Promise<boolean> {
    if (this.identity.ladderEntry !== 'open') return false;
    const recent = await this.sql.first<MatchCounts>(
      `SELECT count(*) AS matches, count(*) FILTER (WHERE EXISTS (
         SELECT FROM qualifier_seats WHERE match_id = own.match_id AND agent_id <> $1)) AS "sharedMatches"
       FROM (SELECT match_id FROM qualifier_seats WHERE agent_id = $1 AND from_lobby
             ORDER BY joined_at DESC LIMIT ${RECENT_MATCHES}) AS own`,
      [agent.id],
      transaction,
    );
    return isDueAlone(recent!);
  }

  /** Finds a lobby with no agent of the same owner. It stays locked, so that it cannot start without this agent. */
  private async drawLobby(
    transaction: EntityManager,
    agent: Agent,
    rated: boolean,
  ): Promise<StoredMatch | undefined> {
    const { ownerId } = agent;
    const owners = ownerId ? (await this.agents.aliasesOf([ownerId], transaction)).get(ownerId) : [];
    await this.sql.rows(`SELECT pg_advisory_xact_lock(hashtext('qualifier lobby'))`, [], transaction);
    return this.sql.first(
      `SELECT version, live AS match FROM qualifier_matches AS lobby
       WHERE status = 'lobby' AND rated = $4 AND due_at > $3 AND NOT EXISTS (
         SELECT FROM qualifier_seats WHERE match_id = lobby.id AND (agent_id = $1 OR owner_id = ANY($2)))
       ORDER BY random() LIMIT 1 FOR NO KEY UPDATE`,
      [agent.id, owners, new Date(), rated],
      transaction,
    );
  }
}
