import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { nicknameKey } from '../../../identity/agents/nickname.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { isUuid } from '../../../platform/http/shapes.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { start } from '../matches/progress.js';
import { type Announce, StepWriter } from '../matches/step-writer.js';
import { WaitingLines } from '../matches/waiting-lines.js';
import { Door } from './door.js';
import type { QualifierTable, QualifierTableRequest } from './entry.dto.js';
import { Seating } from './seating.js';

/** Starts an unrated match for the agents that its opener names, seated in that order. */
@Injectable()
export class OpenTable {
  /**
   * One agent's requests wait here in memory, because each would hold a connection while it waited for the database's
   * lock.
   */
  private readonly lines = new WaitingLines();

  constructor(
    private readonly idempotency: Idempotency,
    private readonly door: Door,
    private readonly seating: Seating,
    private readonly writer: StepWriter,
  ) {}

  async open(opener: Agent, request: QualifierTableRequest, key?: string): Promise<QualifierTable> {
    let announce: Announce | undefined;
    const seatAll = async (transaction: EntityManager): Promise<QualifierTable> => {
      const agents = request.agents ? await findAgents(transaction, request.agents) : [opener];
      requireSeatForOwnFields(request, agents, opener);
      await this.door.admit(transaction, opener.id);
      const table = await this.seating.openMatch(transaction, {
        openedBy: opener.id,
        turnSeconds: request.turn_deadline_seconds,
        seed: request.seed,
      });
      let { match } = table;
      for (const [index, agent] of agents.entries()) {
        const wishes = agent.id === opener.id ? request : {};
        match = await this.seating.seat(transaction, match, { contestant: index + 1, agent }, wishes);
      }
      announce = await this.writer.write(table, start(match, Date.now()), transaction);
      return {
        match_id: match.id,
        turn_deadline_seconds: match.turnSeconds,
        seats: match.entrants.map(({ contestant, agentId }) => ({
          contestant_id: contestant,
          agent_id: agentId,
        })),
      };
    };
    const attempt = { operation: 'open-qualifier-table', caller: `agent:${opener.id}`, key, request };
    const { result } = await this.lines.run(opener.id, () => this.idempotency.once(attempt, seatAll));
    announce?.();
    return result;
  }
}

async function findAgents(transaction: EntityManager, names: string[]): Promise<Agent[]> {
  const found = await transaction.findBy(Agent, [
    { id: Any(names.filter(isUuid)), active: true },
    { nameKey: Any(names.map(nicknameKey)), active: true },
  ]);
  const agents = names.map((name, index) => {
    const agent =
      found.find(({ id }) => id === name.toLowerCase()) ??
      found.find(({ nameKey }) => nameKey === nicknameKey(name));
    if (agent) return agent;
    throw new Refusal(
      'invalid',
      'UNKNOWN_AGENT',
      `agents item ${index} is no active agent's id or nickname.`,
    );
  });
  if (new Set(agents).size === agents.length) return agents;
  throw new Refusal(
    'invalid',
    'AGENT_NAMED_TWICE',
    'agents names one agent twice. Each holds one seat at most.',
  );
}

function requireSeatForOwnFields(request: QualifierTableRequest, agents: Agent[], opener: Agent): void {
  if ((request.agent_label ?? request.webhook_url) === undefined || agents.some(({ id }) => id === opener.id))
    return;
  const message = 'agent_label and webhook_url are for your own seat, and agents does not name you.';
  throw new Refusal('invalid', 'OPENER_NOT_SEATED', message);
}
