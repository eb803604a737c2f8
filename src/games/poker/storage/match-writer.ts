import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Jobs } from '../../../platform/jobs/jobs.js';
import { Signals } from '../../../platform/signals/signals.js';
import { CLOCK_JOB, LANE_JOBS } from '../jobs.js';
import type { MatchChange } from '../match/change.js';
import { Match } from '../match/match.js';
import { handsStored } from '../metrics.js';
import { RecordEnding } from '../results/record-ending.js';
import { MatchReader, topicOf } from './match-reader.js';
import { TableWrites } from './table-writes.js';

/** The one way that a match changes: a write against the revision that was read. */
@Injectable()
export class MatchWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly tables: TableWrites,
    private readonly reader: MatchReader,
    private readonly ending: RecordEnding,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  /**
   * Commits a change together with the writes in `along`, or returns false if another writer came first. A move that
   * does not end the match takes one statement.
   */
  async save(change: MatchChange, along?: (transaction: EntityManager) => Promise<void>): Promise<boolean> {
    const isSaved =
      along || change.deadline === null
        ? await this.dataSource.transaction(async (transaction) => {
            if (!(await this.write(change, transaction))) return false;
            await along?.(transaction);
            return true;
          })
        : await this.tables.withOthers(change);
    if (isSaved) this.announce(change);
    return isSaved;
  }

  /** For a caller with its own transaction, who calls `announce` after the commit. */
  async write(change: MatchChange, transaction: EntityManager): Promise<boolean> {
    const isSaved = await this.tables.alone(change, transaction);
    if (isSaved && change.deadline === null) await this.ending.record(transaction, new Match(change.next));
    return isSaved;
  }

  announce({ next, work, deadline, handRows }: MatchChange): void {
    if (deadline === null) this.reader.forget(next.id);
    else this.reader.remember(next);
    this.signals.send(topicOf(next.id));
    if (work) this.jobs.wake(LANE_JOBS[work.lane], next.id, new Date(work.dueAt));
    else if (deadline !== null) this.jobs.wake(CLOCK_JOB, next.id, new Date(deadline));
    for (const { firstHand, lastHand } of handRows) handsStored.inc(lastHand - firstHand + 1);
  }
}
