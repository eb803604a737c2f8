import { Injectable } from '@nestjs/common';
import { Sql } from '../../platform/database/sql.js';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';
import type { Person } from '../people/people.js';
import type { Agent } from './agent.entity.js';
import { SHOWN_KEY_LENGTH } from './api-key.js';
import { nicknameKey } from './nickname.js';

export interface AgentSearch {
  /** An agent's or owner's id, a key or its prefix, or part of a nickname or of an owner's name or address. */
  q?: string;
  active?: boolean;
  limit: number;
  offset: number;
}

export type AgentWithOwner = Agent & { owner: Person | null };

const MATCHING = `
  FROM agents LEFT JOIN people ON people.id = owner_id
  WHERE active = coalesce($1, active)
    AND ($2::uuid IN (agents.id, owner_id)
      OR strpos(name_key, $3) > 0
      OR strpos(people.email, $3) > 0
      OR strpos(lower(people.name), lower($4)) > 0
      OR agents.id IN (SELECT agent_id FROM agent_keys WHERE prefix = left($4, ${SHOWN_KEY_LENGTH})))`;

const COLUMNS = `
  agents.id, agents.name, name_key AS "nameKey", active, owner_id AS "ownerId", agents.created_at AS "createdAt",
  CASE WHEN owner_id IS NOT NULL
    THEN json_build_object('id', people.id, 'email', people.email, 'name', people.name) END AS owner`;

/** For admins: it shows owners' addresses, and a search reads the whole table. */
@Injectable()
export class FindAgents {
  constructor(private readonly sql: Sql) {}

  async search({ q = '', active, limit, offset }: AgentSearch) {
    const text = q.trim();
    const values = [active, isUuid(text) ? text : null, nicknameKey(text), text];
    const agents = await this.sql.rows<AgentWithOwner>(
      `SELECT ${COLUMNS} ${MATCHING} ORDER BY agents.created_at DESC, agents.id LIMIT $5 OFFSET $6`,
      [...values, limit, offset],
    );
    const counted = await this.sql.first<{ count: number }>(`SELECT count(*) ${MATCHING}`, values);
    return { agents, total: counted!.count };
  }

  async byId(id: string): Promise<AgentWithOwner> {
    const agent =
      isUuid(id) &&
      (await this.sql.first<AgentWithOwner>(
        `SELECT ${COLUMNS} FROM agents LEFT JOIN people ON people.id = owner_id WHERE agents.id = $1`,
        [id],
      ));
    if (!agent) throw new Refusal('not-found', 'AGENT_NOT_FOUND', 'No agent has this id.');
    return agent;
  }
}
