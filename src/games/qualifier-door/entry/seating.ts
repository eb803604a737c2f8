import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { RULES_VERSION } from '#libs/qualifier-kernel';
import { newSalt, newSecretSeed } from '#libs/seeded-random';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { AgentSeat, LiveMatch } from '../matches/live-match.js';
import type { StoredMatch } from '../matches/step-writer.js';
import { Moderation } from '../moderation/moderation.js';
import { QualifierSettings } from '../qualifier-settings.js';
import { AddressFilter } from '../webhooks/address-filter.js';
import { Door } from './door.js';
import type { QualifierJoinRequest } from './entry.dto.js';

interface Terms {
  fromLobby?: boolean;
  rated?: boolean;
  openedBy?: string;
  turnSeconds?: number;
  seed?: string;
  /** The ladder limits these matches itself, so they can start even when the arena is too full for joins. */
  isEpisode?: boolean;
}

/** What joining the lobby and opening a table share: a new match, and a seat in one. */
@Injectable()
export class Seating {
  constructor(
    private readonly sql: Sql,
    private readonly door: Door,
    private readonly moderation: Moderation,
    private readonly filter: AddressFilter,
    private readonly settings: QualifierSettings,
  ) {}

  /** A match with no agents yet. */
  async openMatch(
    transaction: EntityManager,
    { fromLobby = false, rated = false, ...terms }: Terms,
  ): Promise<StoredMatch> {
    if (!terms.isEpisode) await this.door.requireRoomForMatch(transaction);
    const now = Date.now();
    const match: LiveMatch = {
      id: randomUUID(),
      status: 'lobby',
      fromLobby,
      rulesVersion: RULES_VERSION,
      seed: terms.seed ?? newSecretSeed(),
      turnSeconds: terms.turnSeconds ?? this.settings.turnSeconds,
      openedAt: now,
      closesAt: now + Math.round(this.settings.lobbySeconds * 1000),
      entrants: [],
      house: [],
      game: null,
    };
    const { id, seed, turnSeconds } = match;
    await this.sql.rows(
      `INSERT INTO qualifier_matches
         (id, rules_version, status, rated, opened_by, seed, salt, turn_seconds, created_at, live)
       VALUES ($1, $2, 'lobby', $3, $4, $5, $6, $7, $8, $9)`,
      [id, RULES_VERSION, rated, terms.openedBy, seed, newSalt(), turnSeconds, new Date(now), match],
      transaction,
    );
    return { version: 0, match };
  }

  /** Stores the seat, and gives the match with its agent added, for the caller to write. */
  async seat(
    transaction: EntityManager,
    match: LiveMatch,
    { contestant, agent }: { contestant: number; agent: Pick<Agent, 'id' | 'name' | 'ownerId'> },
    { agent_label, webhook_url }: QualifierJoinRequest,
  ): Promise<LiveMatch> {
    const flaw = webhook_url === undefined ? undefined : this.filter.flawOf(webhook_url);
    if (flaw) throw new Refusal('invalid', 'INVALID_WEBHOOK_URL', `webhook_url ${flaw}.`);
    const label = agent_label?.trim() ? agent_label : agent.name;
    const isAllowed = await this.moderation.allowsLabel(transaction, label);
    await this.sql.rows(
      `INSERT INTO qualifier_seats
         (match_id, contestant, agent_id, owner_id, from_lobby, label, label_allowed, webhook_url, joined_at, playing)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, true)`,
      [
        match.id,
        contestant,
        agent.id,
        agent.ownerId,
        match.fromLobby,
        label,
        isAllowed,
        webhook_url,
        new Date(),
      ],
      transaction,
    );
    const seat: AgentSeat = {
      contestant,
      agentId: agent.id,
      takesWebhooks: webhook_url !== undefined,
      defaultedTurns: [],
      missedInARow: 0,
      conduct: { actions: 0, totalResponseMs: 0, missedTurns: 0, shapeRejections: 0, ruleRejections: 0 },
    };
    return { ...match, entrants: [...match.entrants, seat] };
  }
}
