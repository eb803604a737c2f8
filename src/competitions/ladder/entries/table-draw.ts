import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { drawTables, isDueAlone, type LadderGame } from '#libs/ratings';
import { newSecretSeed, Seed } from '#libs/seeded-random';
import { AgentDirectory } from '../../../identity/agents/agent-directory.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import type { EpisodeSeat } from '../../../players/episode-matches.js';
import type { SeatTicket } from '../results/game-results.js';
import { Eligibility } from './eligibility.js';
import { Entry, keyOfEntry, REMOTE } from './entry.entity.js';

/** The most entries that one draw takes. */
export const MAX_DRAWN = 300;

interface Waiting {
  readonly entry: Entry;
  readonly agent: Agent;
  readonly owner: string;
  readonly alone: boolean;
}

/** By seat. A name is a policy of the house. */
export type Table = (Waiting | string)[];

export const isDue = ({ dueAt }: Entry) => dueAt.getTime() <= Date.now();

export const entriesAt = (table: Table) =>
  table.flatMap((sitter, seat) => (typeof sitter === 'string' ? [] : [{ entry: sitter.entry, seat }]));

const ticketOf = (noted: SeatTicket) => JSON.stringify(noted);

export function seatOf(sitter: Table[number]): EpisodeSeat {
  if (typeof sitter === 'string') {
    return { name: sitter, policy: sitter, ticket: ticketOf({ house: sitter, version: null, owned: false }) };
  }
  const { id: agentId, name, ownerId } = sitter.agent;
  const version = sitter.entry.version === REMOTE ? null : sitter.entry.version;
  return { name, agentId, ownerId, ticket: ticketOf({ house: null, version, owned: ownerId !== null }) };
}

@Injectable()
export class TableDraw {
  constructor(
    private readonly agents: AgentDirectory,
    private readonly eligibility: Eligibility,
  ) {}

  /** Pauses the entries that may no longer play. The agents in `apart` meet only the house. */
  async draw(
    transaction: EntityManager,
    game: LadderGame,
    entries: Entry[],
    apart = new Set<string>(),
  ): Promise<Table[]> {
    if (entries.length === 0) return [];
    const ids = entries.map(({ agentId }) => agentId);
    const agents = await this.agents.byIds(ids, transaction);
    const ownerIds = [...agents.values()].flatMap(({ ownerId }) => ownerId ?? []);
    const aliases = await this.agents.aliasesOf(ownerIds, transaction);
    const waiting: Waiting[] = [];
    for (const entry of entries) {
      const agent = agents.get(entry.agentId)!;
      const refusal = this.eligibility.refusalOf(agent);
      if (refusal) {
        const lastPause = { reason: 'not-eligible', message: refusal.message, matchId: null } as const;
        await transaction.update(Entry, keyOfEntry(entry), { status: 'paused', lastPause });
      } else {
        const owner = agent.ownerId ? aliases.get(agent.ownerId)![0]! : agent.id;
        waiting.push({ entry, agent, owner, alone: isDueAlone(entry) || apart.has(agent.id) });
      }
    }
    return drawTables(waiting, Seed.from(newSecretSeed()).stream(), game);
  }
}
