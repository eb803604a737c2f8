import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, IsNull } from 'typeorm';
import { Refusal } from '../../platform/errors/refusal.js';
import { isUuid } from '../../platform/http/shapes.js';
import { KeyHolders } from '../access/key-holders.js';
import { AgentKey } from '../agents/agent-key.entity.js';
import { Agent } from '../agents/agent.entity.js';
import { issueApiKey } from '../agents/api-key.js';
import type { KeyedAgent } from './keys.dto.js';

const MAX_LIVE_KEYS = 10;

const lockAgent = (transaction: EntityManager, id: string) =>
  transaction.findOne(Agent, { where: { id }, lock: { mode: 'for_no_key_update' } });

async function revokeKeys(transaction: EntityManager, keys: { agentId: string; id?: string }): Promise<void> {
  const { affected } = await transaction.update(
    AgentKey,
    { ...keys, revokedAt: IsNull() },
    { revokedAt: new Date() },
  );
  if (affected) await transaction.increment(Agent, { id: keys.agentId }, 'keyRevocations', 1);
}

/** An agent's keys. The caller has already settled who may touch them. */
@Injectable()
export class AgentKeys {
  constructor(
    private readonly dataSource: DataSource,
    private readonly keyHolders: KeyHolders,
  ) {}

  async describe(agents: Agent[]): Promise<KeyedAgent[]> {
    const keys = await this.dataSource.manager.find(AgentKey, {
      where: { agentId: Any(agents.map(({ id }) => id)), revokedAt: IsNull() },
      order: { createdAt: 'ASC' },
    });
    const described = new Map<string, KeyedAgent>(
      agents.map(({ id, name, active, createdAt }) => [id, { id, name, active, createdAt, keys: [] }]),
    );
    for (const { agentId, id, prefix, createdAt } of keys)
      described.get(agentId)!.keys.push({ id, prefix, createdAt });
    return [...described.values()];
  }

  async describeOne(agent: Agent): Promise<KeyedAgent> {
    return (await this.describe([agent]))[0]!;
  }

  /** Returns a new key, which replaces the agent's others unless they are kept. */
  async issue(agentId: string, keepOthers: boolean): Promise<string> {
    const { apiKey } = await this.dataSource.transaction(async (transaction) => {
      // Of two racing rotations, only the later one's key may be left.
      await lockAgent(transaction, agentId);
      const live = { agentId, revokedAt: IsNull() };
      if (!keepOthers) await revokeKeys(transaction, { agentId });
      if ((await transaction.countBy(AgentKey, live)) >= MAX_LIVE_KEYS) {
        throw new Refusal(
          'conflict',
          'TOO_MANY_KEYS',
          `An agent has at most ${MAX_LIVE_KEYS} keys. Revoke one first.`,
        );
      }
      return issueApiKey(transaction, agentId);
    });
    this.keyHolders.forget();
    return apiKey;
  }

  /** Revoking a key again changes nothing. */
  async revoke(agentId: string, keyId: string): Promise<void> {
    const { manager } = this.dataSource;
    if (!isUuid(keyId) || !(await manager.existsBy(AgentKey, { id: keyId, agentId }))) {
      throw new Refusal('not-found', 'KEY_NOT_FOUND', 'The agent has no key with this id.');
    }
    await this.dataSource.transaction(async (transaction) => {
      await lockAgent(transaction, agentId);
      await revokeKeys(transaction, { agentId, id: keyId });
    });
    this.keyHolders.forget();
  }
}
