import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LRUCache } from 'lru-cache';
import { Repository } from 'typeorm';
import { Signals } from '../../platform/signals/signals.js';
import { AgentKey } from '../agents/agent-key.entity.js';
import { Agent } from '../agents/agent.entity.js';
import { API_KEY_START } from '../agents/api-key.js';
import { hashToken } from '../secret-token.js';

const AGENT_CHANGED = 'agent-changed';

/** The longest that a pod which missed the signal goes on accepting a revoked key. */
const REMEMBER_MS = 2000;
const MAX_REMEMBERED = 20_000;

/** Finds the agent behind an API key, and remembers it briefly so that a move costs no extra query. */
@Injectable()
export class KeyHolders implements OnModuleInit {
  private readonly remembered = new LRUCache<string, Agent>({ max: MAX_REMEMBERED, ttl: REMEMBER_MS });
  private readonly activeById = new LRUCache<string, boolean>({ max: MAX_REMEMBERED, ttl: REMEMBER_MS });

  constructor(
    @InjectRepository(Agent) private readonly agents: Repository<Agent>,
    private readonly signals: Signals,
  ) {}

  onModuleInit(): void {
    this.signals.listen(AGENT_CHANGED, () => {
      this.remembered.clear();
      this.activeById.clear();
    });
  }

  async find(apiKey: string): Promise<Agent | undefined> {
    if (!apiKey.startsWith(API_KEY_START)) return undefined;
    const known = this.remembered.get(apiKey);
    if (known) return known;
    const agent = await this.agents
      .createQueryBuilder('agent')
      .innerJoin(AgentKey, 'key', 'key.agentId = agent.id')
      .where('key.keyHash = :hash AND key.revokedAt IS NULL', { hash: hashToken(apiKey) })
      .getOne();
    if (agent) this.remembered.set(apiKey, agent);
    return agent ?? undefined;
  }

  /** For what an agent holds besides its API keys, such as the seat keys of a match that it created. */
  async isActive(agentId: string): Promise<boolean> {
    const known = this.activeById.get(agentId);
    if (known !== undefined) return known;
    const isActive = await this.agents.existsBy({ id: agentId, active: true });
    this.activeById.set(agentId, isActive);
    return isActive;
  }

  /** Call after committing any change to an agent or its keys. */
  forget(): void {
    this.signals.send(AGENT_CHANGED);
  }
}
