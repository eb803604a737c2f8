import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { hashToken, newToken } from '../secret-token.js';
import { AgentKey } from './agent-key.entity.js';

export const API_KEY_START = 'forge_agent_';
export const SHOWN_KEY_LENGTH = API_KEY_START.length + 6;

export interface IssuedKey {
  apiKey: string;
  apiKeyPrefix: string;
}

/** This is the only time that the arena has the key itself. */
export async function issueApiKey(transaction: EntityManager, agentId: string): Promise<IssuedKey> {
  const apiKey = API_KEY_START + newToken();
  const prefix = apiKey.slice(0, SHOWN_KEY_LENGTH);
  await transaction.insert(AgentKey, {
    id: randomUUID(),
    agentId,
    keyHash: hashToken(apiKey),
    prefix,
    createdAt: new Date(),
  });
  return { apiKey, apiKeyPrefix: prefix };
}
