import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { PokerResults } from '../../../games/poker/results/poker-results.js';
import { LadderSettings } from '../ladder-settings.js';
import { TakeInResults } from '../results/take-in-results.js';
import { Eligibility } from './eligibility.js';
import type { LadderQueuePlace } from './entries.dto.js';
import { Entry, lockEntries, newEntry, REMOTE } from './entry.entity.js';

export const queueTopic = (agentId: string) => `ladder-queue:${agentId}`;

const remoteKey = (agentId: string) => ({ game: 'poker', agentId, version: REMOTE }) as const;

/** One join is good for one match, so an agent that has died is never seated twice. */
@Injectable()
export class RemoteQueue {
  constructor(
    private readonly dataSource: DataSource,
    private readonly eligibility: Eligibility,
    private readonly results: PokerResults,
    private readonly takeIn: TakeInResults,
    private readonly signals: Signals,
    private readonly settings: LadderSettings,
  ) {}

  /** Does nothing for an agent that is waiting or playing. */
  async join(agent: Agent): Promise<void> {
    this.eligibility.require(agent);
    const { status } = await this.placeOf(agent.id);
    if (status === 'waiting' || status === 'playing') return;
    await this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      const key = remoteKey(agent.id);
      const entry = await transaction.findOneBy(Entry, key);
      const dueAt = new Date(Date.now() + this.settings.queueSeconds * 1000);
      if (!entry) await transaction.insert(Entry, { ...newEntry(key), dueAt });
      else if (!entry.matchId) await transaction.update(Entry, key, { status: 'waiting', dueAt });
    });
  }

  /** A seat that has been drawn cannot be given back, or an agent could choose its tables. */
  async leave(agentId: string): Promise<LadderQueuePlace> {
    await this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      await transaction.update(Entry, { ...remoteKey(agentId), status: 'waiting' }, { status: 'idle' });
    });
    this.signals.send(queueTopic(agentId));
    return this.placeOf(agentId);
  }

  awaitSeat(agentId: string, seconds: number, onHangUp: OnHangUp): Promise<LadderQueuePlace> {
    return this.signals.waitFor({
      topic: queueTopic(agentId),
      seconds,
      onHangUp,
      read: () => this.placeOf(agentId),
      isReady: ({ status }) => status !== 'waiting',
    });
  }

  private async placeOf(agentId: string): Promise<LadderQueuePlace> {
    const read = () => this.dataSource.manager.findOneBy(Entry, remoteKey(agentId));
    let entry = await read();
    // An agent may join again as soon as its match ends, before a worker has rated the result.
    if (entry?.matchId && (await this.results.ofMatch(entry.matchId)).length > 0) {
      await this.takeIn.catchUp('poker');
      entry = await read();
    }
    if (!entry) return { status: 'idle', matchId: null, seat: null, lastPause: null };
    const { matchId, seat, lastPause } = entry;
    const status = matchId ? 'playing' : (entry.status as LadderQueuePlace['status']);
    return { status, matchId, seat, lastPause };
  }
}
