import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThanOrEqual } from 'typeorm';
import { RATED_STAKES } from '#libs/ratings';
import { OpenMatch, type SeatOpening } from '../../../games/poker/opening/open-match.js';
import { Signals } from '../../../platform/signals/signals.js';
import { LadderSettings } from '../ladder-settings.js';
import { Entry, keyOfEntry, lockEntries, REMOTE } from './entry.entity.js';
import { queueTopic } from './remote-queue.js';
import { entriesAt, isDue, MAX_DRAWN, seatOf, type Table, TableDraw } from './table-draw.js';

const QUEUED = { status: 'waiting', version: REMOTE } as const;

/** Opens live rated matches for poker's queue. Uploads play apart, so that none waits on a network. */
@Injectable()
export class SeatRemoteAgents {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tables: TableDraw,
    private readonly matches: OpenMatch,
    private readonly signals: Signals,
    private readonly settings: LadderSettings,
  ) {}

  /**
   * When the first agent in the queue is due, all who wait are drawn, so that nobody can pick a table just by when it
   * joins.
   */
  async seatThoseDue(): Promise<void> {
    if (!(await this.dataSource.manager.existsBy(Entry, { ...QUEUED, dueAt: LessThanOrEqual(new Date()) })))
      return;
    const announcements = await this.dataSource.transaction(async (transaction) => {
      await lockEntries(transaction);
      const entries = await transaction.find(Entry, {
        where: QUEUED,
        order: { dueAt: 'ASC' },
        take: MAX_DRAWN,
      });
      const tables = entries.some(isDue) ? await this.tables.draw(transaction, 'poker', entries) : [];
      const opened = [];
      for (const table of tables) opened.push(await this.open(transaction, table));
      return opened;
    });
    for (const announce of announcements) announce();
  }

  /** Returns what to call after the commit. */
  private async open(transaction: EntityManager, table: Table): Promise<() => void> {
    const match = await this.matches.openIn(transaction, {
      kind: 'rated',
      creator: null,
      seats: table.map(seatOf) as SeatOpening[],
      stakes: RATED_STAKES,
      resetStacks: true,
      aliases: true,
      actionTimeoutSeconds: this.settings.actionSeconds,
    });
    for (const { entry, seat } of entriesAt(table)) {
      await transaction.update(Entry, keyOfEntry(entry), { status: 'idle', matchId: match.id, seat });
    }
    return () => {
      match.announce();
      for (const { entry } of entriesAt(table)) this.signals.send(queueTopic(entry.agentId));
    };
  }
}
