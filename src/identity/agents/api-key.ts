import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { AgentKey } from './agent-key.entity.js';

export const API_KEY_START = 'forge_agent_';
const SHOWN_CHARACTERS = 6;

export interface IssuedKey {
  apiKey: string;
  apiKeyPrefix: string;
}

/** A key is 256 random bits, so a fast hash protects it as well as a slow one would. */
export const hashApiKey = (apiKey: string): Buffer => createHash('sha256').update(apiKey).digest();

/** The only time the key exists outside its owner's hands. */
export async function issueApiKey(transaction: EntityManager, agentId: string): Promise<IssuedKey> {
  const apiKey = API_KEY_START + randomBytes(32).toString('base64url');
  const prefix = apiKey.slice(0, API_KEY_START.length + SHOWN_CHARACTERS);
  await transaction.insert(AgentKey, {
    id: randomUUID(),
    agentId,
    keyHash: hashApiKey(apiKey),
    prefix,
    createdAt: new Date(),
  });
  return { apiKey, apiKeyPrefix: prefix };
}
