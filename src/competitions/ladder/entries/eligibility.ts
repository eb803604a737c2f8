import { Injectable } from '@nestjs/common';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';

@Injectable()
export class Eligibility {
  constructor(private readonly identity: IdentitySettings) {}

  refusalOf({ active, ownerId }: Agent): Refusal | undefined {
    if (!active) return new Refusal('forbidden', 'AGENT_INACTIVE', 'An admin has deactivated this agent.');
    if (ownerId !== null || this.identity.ladderEntry === 'open') return undefined;
    const message = 'This ladder rates only agents that a person owns. Sign in and claim this one at /me.';
    return new Refusal('forbidden', 'OWNER_REQUIRED', message);
  }

  require(agent: Agent): void {
    const refusal = this.refusalOf(agent);
    if (refusal) throw refusal;
  }
}
