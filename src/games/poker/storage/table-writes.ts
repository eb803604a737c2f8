import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { EntityManager } from 'typeorm';
import { wasRejected } from '../../../platform/database/database-errors.js';
import { Sql } from '../../../platform/database/sql.js';
import type { Lane, MatchChange } from '../match/change.js';

const MAX_WRITES_TOGETHER = 64;

// A move only ever makes the clock's due time earlier. The clock's job makes it later when it finds nothing to do. So
// most moves change no indexed column.
const REWRITE_ONE = `
  UPDATE poker_tables SET revision = $2, state = $3, quick_due_at = $4, long_due_at = $5, slow_due_at = $6,
    clock_due_at = CASE WHEN $7::timestamptz IS NOT NULL THEN least(clock_due_at, $7) END
  WHERE id = $1 AND revision = $2::bigint - 1 RETURNING id`;

const REWRITE_ONE_AND_APPEND = `
  WITH saved AS (${REWRITE_ONE}),
    hands AS (
      INSERT INTO poker_hands (match_id, first_hand, last_hand, hands, checkpoint)
      SELECT id, appended.* FROM saved, unnest($8::int[], $9::int[], $10::text[], $11::json[]) AS appended),
    journal AS (INSERT INTO poker_journal (entries) SELECT $12 FROM saved WHERE $12::text IS NOT NULL)
  SELECT id FROM saved`;

// It passes over a locked row: waiting for one would hold up the rest, and could deadlock with another pod's.
const REWRITE_MANY_AND_APPEND = `
  WITH changes AS (
      SELECT change.* FROM json_to_recordset($1) AS change (
          place int, id uuid, revision bigint, state text, quick timestamptz, long timestamptz, slow timestamptz,
          deadline timestamptz, journal text, hands json),
        LATERAL (SELECT FROM poker_tables WHERE id = change.id FOR NO KEY UPDATE SKIP LOCKED) AS locked),
    saved AS (
      UPDATE poker_tables AS stored
      SET revision = changes.revision, state = changes.state, quick_due_at = quick, long_due_at = long,
        slow_due_at = slow, clock_due_at = least(clock_due_at, deadline)
      FROM changes WHERE stored.id = ANY ($2) AND stored.id = changes.id AND stored.revision = changes.revision - 1
      RETURNING place, stored.id, journal, hands),
    hands AS (
      INSERT INTO poker_hands (match_id, first_hand, last_hand, hands, checkpoint)
      SELECT id, appended.* FROM saved,
        json_to_recordset(saved.hands) AS appended ("firstHand" int, "lastHand" int, hands text, checkpoint json)),
    journal AS (INSERT INTO poker_journal (entries) SELECT journal FROM saved WHERE journal IS NOT NULL)
  SELECT place FROM saved`;

function dueTimesOf({ work, deadline }: MatchChange) {
  const dueIn = (lane: Lane) => (work?.lane === lane ? new Date(work.dueAt) : null);
  return {
    quick: dueIn('quick'),
    long: dueIn('long'),
    slow: dueIn('slow'),
    deadline: deadline === null ? null : new Date(deadline),
  };
}

/**
 * Stores a change of a table with the hands that it finished, unless another write has changed the table since it was
 * read.
 */
@Injectable()
export class TableWrites {
  private readonly gathered = new DataLoader((changes: readonly MatchChange[]) => this.writeMany(changes), {
    cache: false,
    maxBatchSize: MAX_WRITES_TOGETHER,
    batchScheduleFn: setImmediate,
  });

  constructor(private readonly sql: Sql) {}

  /**
   * Saves a change to a match that has not ended. Changes that arrive in one turn of the event loop share a statement
   * and a commit, which is most of a move's cost. A change that the batch did not save is tried alone, which gives a
   * definite answer.
   */
  async withOthers(change: MatchChange): Promise<boolean> {
    return (await this.gathered.load(change)) || this.alone(change);
  }

  async alone(change: MatchChange, transaction?: EntityManager): Promise<boolean> {
    const { next, handRows, journal } = change;
    const { quick, long, slow, deadline } = dueTimesOf(change);
    const values: unknown[] = [next.id, next.revision, next.state, quick, long, slow, deadline];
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
    return (
      (await this.sql.first(appends ? REWRITE_ONE_AND_APPEND : REWRITE_ONE, values, transaction)) !==
      undefined
    );
  }

  private async writeMany(changes: readonly MatchChange[]): Promise<boolean[]> {
    if (changes.length === 1) return [false];
    const rows = changes.map((change, place) => {
      const { id, revision, state } = change.next;
      return {
        place,
        id,
        revision,
        state,
        ...dueTimesOf(change),
        journal: change.journal,
        hands: change.handRows,
      };
    });
    const saved = await this.sql
      .rows<{ place: number }>(REWRITE_MANY_AND_APPEND, [JSON.stringify(rows), rows.map(({ id }) => id)])
      .catch((error: unknown) => {
        // Each change is then written alone, so that a bad one fails only itself. One that may have been stored must
        // not be played again.
        if (wasRejected(error)) return [];
        throw error;
      });
    const places = new Set(saved.map(({ place }) => place));
    return changes.map((_, place) => places.has(place));
  }
}
