import { Injectable } from '@nestjs/common';
import { ServerSecret } from '../../platform/database/server-secret.js';
import { Sql } from '../../platform/database/sql.js';

/** Each agent's signing secret follows from the server's own and the number of times it was rotated. */
@Injectable()
export class WebhookSecrets {
  constructor(
    private readonly sql: Sql,
    private readonly serverSecret: ServerSecret,
  ) {}

  async of(agentId: string): Promise<string> {
    const row = await this.sql.first<{ rotations: number }>(
      'SELECT rotations FROM qualifier_webhook_secrets WHERE agent_id = $1',
      [agentId],
    );
    return this.derive(agentId, row?.rotations ?? 0);
  }

  /** The old secret signs nothing from now on, since a rotation usually means that it leaked. */
  async rotate(agentId: string): Promise<string> {
    const row = await this.sql.first<{ rotations: number }>(
      `INSERT INTO qualifier_webhook_secrets AS secret (agent_id, rotations) VALUES ($1, 1)
       ON CONFLICT (agent_id) DO UPDATE SET rotations = secret.rotations + 1 RETURNING rotations`,
      [agentId],
    );
    return this.derive(agentId, row!.rotations);
  }

  private derive(agentId: string, rotations: number): string {
    return `whsec_${this.serverSecret.derive('qualifier-webhook', `${agentId}:${rotations}`).toString('base64')}`;
  }
}
