import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, IsNull, LessThanOrEqual, MoreThan, Not } from 'typeorm';
import { drawTables, type HousePolicy, isDueAlone, RATED_STAKES } from '#libs/ratings';
import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { newSecretSeed, Seed } from '#libs/seeded-random';
import { AgentDirectory } from '../../../identity/agents/agent-directory.js';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Signals } from '../../../platform/signals/signals.js';
import { OpenMatch, type SeatOpening } from '../../../games/poker/opening/open-match.js';
import { LadderSettings } from '../ladder-settings.js';
import type { SeatTicket } from '../results/game-results.js';
import { Eligibility } from './eligibility.js';
import { Entry, lockEntries, REMOTE } from './entry.entity.js';
import { queueTopic } from './remote-queue.js';

/** An upload that is due within this long shares a table that opens now, so that versions meet one another. */
const EARLY_MS = 30_000;
const MAX_DRAWN = 300;
const AGENT_LIMITS = { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs: 1000, llmMaxCalls: 0 };

interface Waiting {
  readonly entry: Entry;
  readonly agent: Agent;
  readonly owner: string;
  readonly alone: boolean;
}

type Table = (Waiting | HousePolicy)[];

const agentsAt = (table: Table) => table.filter((seat) => typeof seat !== 'string');
const leastPlayedAt = (table: Table) => Math.min(...agentsAt(table).map(({ entry }) => entry.matches));
const ticket = (noted: SeatTicket) => JSON.stringify(noted);

/** Opens rated poker matches. Uploads and remote seats play apart, so that no upload waits on a network. */
@Injectable()
export class SeatEntries {
  constructor(
    private readonly dataSource: DataSource,
    private readonly agents: AgentDirectory,
    private readonly eligibility: Eligibility,
    private readonly matches: OpenMatch,
    private readonly signals: Signals,
    private readonly settings: LadderSettings,
  ) {}

  async seatThoseDue(): Promise<void> {
    const due = { status: 'waiting', matchId: IsNull(), dueAt: LessThanOrEqual(new Date()) } as const;
    if (!(await this.dataSource.manager.existsBy(Entry, due))) return;
    const announcements = await this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      const tables = [...(await this.remoteTables(transaction)), ...(await this.uploadTables(transaction))];
      const opened = [];
      for (const table of tables) opened.push(await this.open(transaction, table));
      return opened;
    });
    for (const announce of announcements) announce();
  }

  /** When the first in the queue is due, all are drawn, so that nobody picks a table by its timing alone. */
  private async remoteTables(transaction: EntityManager): Promise<Table[]> {
    const entries = await transaction.find(Entry, {
      where: { status: 'waiting', version: REMOTE },
      order: { dueAt: 'ASC' },
      take: MAX_DRAWN,
    });
    return entries.some(isDue) ? this.draw(transaction, entries) : [];
  }

  /**
   * The least played go first, so that a new version takes the next free table. It waits for the match of the one
   * that it replaced, or one agent could hold every table by uploading again and again.
   */
  private async uploadTables(transaction: EntityManager): Promise<Table[]> {
    const playing = await transaction.findBy(Entry, { version: MoreThan(REMOTE), matchId: Not(IsNull()) });
    const room = this.settings.tables - new Set(playing.map(({ matchId }) => matchId)).size;
    if (room <= 0) return [];
    const soon = LessThanOrEqual(new Date(Date.now() + EARLY_MS));
    const unseated = Not(Any(playing.map(({ agentId }) => agentId)));
    const entries = await transaction.find(Entry, {
      where: { status: 'waiting', version: MoreThan(REMOTE), agentId: unseated, dueAt: soon },
      order: { matches: 'ASC', dueAt: 'ASC' },
      take: MAX_DRAWN,
    });
    return (await this.draw(transaction, entries))
      .filter((table) => agentsAt(table).some(({ entry }) => isDue(entry)))
      .sort((one, other) => leastPlayedAt(one) - leastPlayedAt(other))
      .slice(0, room);
  }

  private async draw(transaction: EntityManager, entries: Entry[]): Promise<Table[]> {
    const ids = entries.map(({ agentId }) => agentId);
    const agents = await this.agents.byIds(ids, transaction);
    const ownerIds = [...agents.values()].flatMap(({ ownerId }) => ownerId ?? []);
    const aliases = await this.agents.aliasesOf(ownerIds, transaction);
    const waiting: Waiting[] = [];
    for (const entry of entries) {
      const { agentId, version } = entry;
      const agent = agents.get(agentId)!;
      const refusal = this.eligibility.refusalOf(agent);
      if (refusal) {
        const lastPause = { reason: 'not-eligible', message: refusal.message, matchId: null } as const;
        await transaction.update(Entry, { agentId, version }, { status: 'paused', lastPause });
      } else {
        const owner = agent.ownerId ? aliases.get(agent.ownerId)![0]! : agentId;
        waiting.push({ entry, agent, owner, alone: isDueAlone(entry) });
      }
    }
    return drawTables(waiting, Seed.from(newSecretSeed()).stream());
  }

  /** Returns what to call after the commit. */
  private async open(transaction: EntityManager, table: Table): Promise<() => void> {
    const seats = [];
    for (const seat of table) seats.push(await seatFor(transaction, seat));
    const match = await this.matches.openIn(transaction, {
      kind: 'rated',
      creator: null,
      seats,
      stakes: RATED_STAKES,
      resetStacks: true,
      aliases: true,
      actionTimeoutSeconds: this.settings.actionSeconds,
      agentLimits: AGENT_LIMITS,
    });
    for (const waiting of agentsAt(table)) {
      const { agentId, version } = waiting.entry;
      const status = version === REMOTE ? 'idle' : 'waiting';
      await transaction.update(
        Entry,
        { agentId, version },
        { status, matchId: match.id, seat: table.indexOf(waiting) },
      );
    }
    return () => {
      match.announce();
      for (const { entry } of agentsAt(table)) {
        if (entry.version === REMOTE) this.signals.send(queueTopic(entry.agentId));
      }
    };
  }
}

const isDue = ({ dueAt }: Entry) => dueAt.getTime() <= Date.now();

async function seatFor(transaction: EntityManager, seat: Waiting | HousePolicy): Promise<SeatOpening> {
  if (typeof seat === 'string') {
    return { name: seat, policy: seat, entrant: ticket({ house: seat, version: null, owned: false }) };
  }
  const { agentId, version } = seat.entry;
  const { source } = await transaction.findOneOrFail(Entry, {
    select: { agentId: true, source: true },
    where: { agentId, version },
  });
  const owned = seat.agent.ownerId !== null;
  const entrant = ticket({ house: null, version: version === REMOTE ? null : version, owned });
  return { name: seat.agent.name, agentId, source: source ?? undefined, entrant };
}
