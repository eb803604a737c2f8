import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../../platform/database/sql.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { Signals } from '../../platform/signals/signals.js';
import { CLOCK_JOB, LANE_JOBS } from '../jobs.js';
import type { Lane, MatchChange } from '../match/change.js';
import { Match } from '../match/match.js';
import { handsStored } from '../metrics.js';
import { RecordEnding } from '../results/record-ending.js';
import { MatchReader, topicOf } from './match-reader.js';

// A move only ever brings the clock's due time forward, and the clock's job puts it back when it finds nothing to do.
// So most moves change no indexed column.
const UPDATE_TABLE = `
  UPDATE poker_tables SET revision = $2, state = $3, quick_due_at = $4, long_due_at = $5, slow_due_at = $6,
    clock_due_at = CASE WHEN $7::timestamptz IS NOT NULL THEN least(clock_due_at, $7) END
  WHERE id = $1 AND revision = $2::bigint - 1 RETURNING id`;

const UPDATE_TABLE_AND_APPEND = `
  WITH saved AS (${UPDATE_TABLE}),
    hands AS (
      INSERT INTO poker_hands (match_id, first_hand, last_hand, hands, checkpoint)
      SELECT id, appended.* FROM saved, unnest($8::int[], $9::int[], $10::text[], $11::json[]) AS appended),
    journal AS (INSERT INTO poker_journal (entries) SELECT $12 FROM saved WHERE $12::text IS NOT NULL)
  SELECT id FROM saved`;

/** The one way that a match changes: a write against the revision that was read. */
@Injectable()
export class MatchWriter {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly reader: MatchReader,
    private readonly ending: RecordEnding,
    private readonly jobs: Jobs,
    private readonly signals: Signals,
  ) {}

  /**
   * Commits a change and whatever goes `along` with it, or returns false if another writer came first. A move
   * that does not end the match is one statement.
   */
  async save(change: MatchChange, along?: (transaction: EntityManager) => Promise<void>): Promise<boolean> {
    const isSaved =
      along || change.deadline === null
        ? await this.dataSource.transaction(async (transaction) => {
            if (!(await this.write(change, transaction))) return false;
            await along?.(transaction);
            return true;
          })
        : await this.write(change);
    if (isSaved) this.announce(change);
    return isSaved;
  }

  /** For a caller with its own transaction, who calls `announce` after the commit. */
  async write(change: MatchChange, transaction?: EntityManager): Promise<boolean> {
    const { next, work, deadline, handRows, journal } = change;
    const dueIn = (lane: Lane) => (work?.lane === lane ? new Date(work.dueAt) : null);
    const values: unknown[] = [
      next.id,
      next.revision,
      next.state,
      dueIn('quick'),
      dueIn('long'),
      dueIn('slow'),
    ];
    values.push(deadline === null ? null : new Date(deadline));
    const appends = handRows.length > 0;
    if (appends) {
      values.push(
        handRows.map(({ firstHand }) => firstHand),
        handRows.map(({ lastHand }) => lastHand),
        handRows.map(({ hands }) => hands),
        handRows.map(({ checkpoint }) => checkpoint && JSON.stringify(checkpoint)),
        journal,
      );
    }
    const saved = await this.sql.first(appends ? UPDATE_TABLE_AND_APPEND : UPDATE_TABLE, values, transaction);
    if (saved && deadline === null) await this.ending.record(transaction!, new Match(next));
    return saved !== undefined;
  }

  announce({ next, work, deadline, handRows }: MatchChange): void {
    this.reader.remember(next);
    this.signals.send(topicOf(next.id));
    if (work) this.jobs.wake(LANE_JOBS[work.lane], next.id, new Date(work.dueAt));
    else if (deadline !== null) this.jobs.wake(CLOCK_JOB, next.id, new Date(deadline));
    for (const { firstHand, lastHand } of handRows) handsStored.inc(lastHand - firstHand + 1);
  }
}
