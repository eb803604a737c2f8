import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull } from 'typeorm';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';
import { defineQuota } from '../../platform/limits/quota.js';
import { Quotas } from '../../platform/limits/quotas.js';
import { agentInactive } from '../access/agent-access.js';
import { KeyHolders } from '../access/key-holders.js';
import { AgentKey } from '../agents/agent-key.entity.js';
import { Agent } from '../agents/agent.entity.js';
import { RegisterAgent, type Registration } from '../agents/register-agent.js';
import { People } from '../people/people.js';
import { hashToken } from '../secret-token.js';
import type { SignedInPerson } from '../sessions/browser-sessions.js';

const OWNED_AGENTS = defineQuota({
  code: 'TOO_MANY_OWNED_AGENTS',
  counts: 'agents for one person',
  max: 100,
});

/** Waiting does not help here: only an admin can raise the limit. */
const RETRY_SECONDS = 3600;

/** The refusal is the same for every agent, so that a key reveals nothing about its owner's address. */
const WAY_TO_AN_OWNED_AGENT =
  'This agent already has an owner. If it was enrolled for you, sign in with the address that you gave the organiser. ' +
  'Or add that address to your GitHub account and verify it, then sign in again and repeat the claim. ' +
  'If you cannot, ask the organiser to release the agent.';

@Injectable()
export class OwnedAgents {
  constructor(
    private readonly dataSource: DataSource,
    private readonly registration: RegisterAgent,
    private readonly people: People,
    private readonly keyHolders: KeyHolders,
    private readonly quotas: Quotas,
  ) {}

  list(ownerId: string): Promise<Agent[]> {
    return this.dataSource.manager.find(Agent, {
      where: [{ ownerId }, { coOwnerId: ownerId }],
      order: { createdAt: 'ASC', id: 'ASC' },
    });
  }

  /** Someone else's agent is answered like one that does not exist. */
  async get(ownerId: string, id: string): Promise<Agent> {
    const eitherWay = [
      { id, ownerId },
      { id, coOwnerId: ownerId },
    ];
    const agent = isUuid(id) && (await this.dataSource.manager.findOneBy(Agent, eitherWay));
    if (!agent) throw new Refusal('not-found', 'AGENT_NOT_FOUND', 'You own no agent with this id.');
    return agent;
  }

  create(ownerId: string, name: string): Promise<Registration> {
    return this.dataSource.transaction(async (transaction) => {
      await this.requireRoom(transaction, ownerId);
      return this.registration.registerIn(transaction, name, ownerId);
    });
  }

  /** A key proves the right to an agent that nobody owns. It never takes one from an owner who can sign in. */
  async claim(person: SignedInPerson, apiKey: string): Promise<Agent> {
    const ownerId = person.id;
    const claimed = await this.dataSource.transaction(async (transaction) => {
      const agent = await this.lockHolderOf(transaction, apiKey);
      if (agent.ownerId === ownerId) return agent;
      if (!agent.active) throw agentInactive();
      if (agent.ownerId && (await this.people.canSignIn(agent.ownerId, transaction))) {
        await this.joinOwner(transaction, agent, person);
        return agent;
      }
      await this.requireRoom(transaction, ownerId);
      await transaction.update(Agent, agent.id, { ownerId });
      return Object.assign(agent, { ownerId });
    });
    this.keyHolders.forget();
    return claimed;
  }

  /**
   * A claimant who has the key and has also verified the owner's address is the owner under a second address. The first
   * owner keeps the agent too, so nobody loses it, and one person's agents cannot be split between two.
   */
  private async joinOwner(transaction: EntityManager, agent: Agent, person: SignedInPerson): Promise<void> {
    const { id, ownerId } = agent;
    if (await transaction.existsBy(Agent, { id, coOwnerId: person.id })) return;
    if (await this.people.hasAddressAmong(ownerId!, person.verifiedEmails, transaction)) {
      const { affected } = await transaction.update(
        Agent,
        { id, coOwnerId: IsNull() },
        { coOwnerId: person.id },
      );
      if (affected) return;
    }
    throw new Refusal('conflict', 'AGENT_ALREADY_OWNED', WAY_TO_AN_OWNED_AGENT);
  }

  private async lockHolderOf(transaction: EntityManager, apiKey: string): Promise<Agent> {
    const key = await transaction.findOneBy(AgentKey, { keyHash: hashToken(apiKey), revokedAt: IsNull() });
    if (!key) throw new Refusal('not-found', 'UNKNOWN_API_KEY', 'This API key is unknown or revoked.');
    return transaction.findOneOrFail(Agent, {
      where: { id: key.agentId },
      lock: { mode: 'for_no_key_update' },
    });
  }

  /** One person's requests take turns from here, so that the count stays true until the commit. */
  private async requireRoom(transaction: EntityManager, ownerId: string): Promise<void> {
    const caller = `person:${ownerId}`;
    await transaction.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [caller]);
    const countOwned = () => transaction.countBy(Agent, { ownerId });
    await this.quotas.requireRoom(OWNED_AGENTS, caller, countOwned, RETRY_SECONDS);
  }
}
