import { Injectable } from '@nestjs/common';
import { invalidApiKey } from '../../../identity/access/agent-access.js';
import { ServerSecret } from '../../../platform/database/server-secret.js';
import { Sql } from '../../../platform/database/sql.js';

const GENERATION = `
  SELECT key_revocations + coalesce(rotations, 0) AS generation
  FROM agents LEFT JOIN qualifier_webhook_secrets ON agent_id = agents.id WHERE agents.id = $1`;

const KEY_IS_LIVE = 'EXISTS (SELECT FROM agent_keys WHERE key_hash = $2 AND revoked_at IS NULL)';

/**
 * Each agent's signing secret follows from the server's own. It changes when it is rotated, and when a key that
 * could read it is revoked.
 */
@Injectable()
export class WebhookSecrets {
  constructor(
    private readonly sql: Sql,
    private readonly serverSecret: ServerSecret,
  ) {}

  async of(agentId: string): Promise<string> {
    const row = await this.sql.first<{ generation: number }>(GENERATION, [agentId]);
    return this.derive(agentId, row!.generation);
  }

  /** A pod may admit a key for a moment after it was revoked, and that key must not learn the next secret. */
  async readWithKey(agentId: string, keyHash: Buffer): Promise<string> {
    const row = await this.sql.first<{ generation: number }>(`${GENERATION} AND ${KEY_IS_LIVE}`, [
      agentId,
      keyHash,
    ]);
    if (!row) throw invalidApiKey();
    return this.derive(agentId, row.generation);
  }

  /** The old secret signs nothing from now on, since a rotation usually means that it leaked. */
  async rotate(agentId: string, keyHash: Buffer): Promise<string> {
    await this.sql.rows(
      `INSERT INTO qualifier_webhook_secrets AS secret (agent_id, rotations) SELECT $1::uuid, 1 WHERE ${KEY_IS_LIVE}
       ON CONFLICT (agent_id) DO UPDATE SET rotations = secret.rotations + 1`,
      [agentId, keyHash],
    );
    return this.readWithKey(agentId, keyHash);
  }

  private derive(agentId: string, generation: number): string {
    return `whsec_${this.serverSecret.derive('qualifier-webhook', `${agentId}:${generation}`).toString('base64')}`;
  }
}
