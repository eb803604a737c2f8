import { setImmediate as endOfTick } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { Pool } from 'pg';
import { openPool } from '../../../platform/database/data-source.js';
import { DatabaseAddress } from '../../../platform/database/database-address.js';
import { TIMER_SLACK_MS } from '../matches/deadline.job.js';
import type { LiveMatch } from '../matches/live-match.js';
import type { QualifierDelivery } from './delivery.entity.js';

export type DueDelivery = Pick<QualifierDelivery, 'id' | 'agentId' | 'turn' | 'attempts'> & {
  dueAt: Date;
  url: string;
  match: LiveMatch;
  agentIsActive: boolean;
};

interface Change {
  delivery: DueDelivery;
  status: QualifierDelivery['status'];
  dueAt: Date | null;
}

/** Reads and writes deliveries many to a statement, on a connection that no crowd of requests can hold up. */
@Injectable()
export class DueDeliveries implements OnApplicationShutdown {
  private readonly pool: Pool;
  private saving: Promise<unknown> = Promise.resolve();

  /** The changes that come while one statement is under way go together in the next. */
  private readonly changes = new DataLoader(
    (changes: readonly Change[]) => (this.saving = this.saveAll(changes)),
    {
      cache: false,
      batchScheduleFn: (saveGathered) =>
        void Promise.allSettled([this.saving, endOfTick()]).then(saveGathered),
    },
  );

  constructor(address: DatabaseAddress) {
    this.pool = openPool(address, 1);
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.end();
  }

  /**
   * Those of `failingAgents` come last. Otherwise agents with the fewest calls open come first, and first tries before
   * later ones. None would take its agent past `maxPerAgent`.
   */
  async next(
    count: number,
    openCalls: Map<string, number>,
    maxPerAgent: number,
    failingAgents: string[],
  ): Promise<DueDelivery[]> {
    const { rows } = await this.pool.query<DueDelivery>(
      `WITH due AS (
         SELECT *, coalesce(($2::jsonb ->> agent_id::text)::int, 0) + row_number() OVER (
                  PARTITION BY agent_id ORDER BY json_array_length(attempts), due_at) AS place
         FROM qualifier_deliveries WHERE due_at <= $1
       ), chosen AS (
         SELECT * FROM due WHERE place <= $3
         ORDER BY agent_id = ANY($5::uuid[]), place, json_array_length(attempts), due_at LIMIT $4
       )
       SELECT id, agent_id AS "agentId", turn, attempts, due_at AS "dueAt",
              (SELECT webhook_url FROM qualifier_seats AS seat
               WHERE seat.match_id = chosen.match_id AND seat.contestant = chosen.contestant) AS url,
              (SELECT live FROM qualifier_matches WHERE id = chosen.match_id) AS match,
              (SELECT active FROM agents WHERE id = chosen.agent_id) AS "agentIsActive"
       FROM chosen`,
      [
        new Date(Date.now() + TIMER_SLACK_MS),
        JSON.stringify(Object.fromEntries(openCalls)),
        maxPerAgent,
        count,
        failingAgents,
      ],
    );
    return rows;
  }

  /** The due time serves as the row's version, so of two workers that read one delivery only one gets true. */
  save(delivery: DueDelivery, status: Change['status'], dueAt: Date | null): Promise<boolean> {
    return this.changes.load({ delivery, status, dueAt });
  }

  // The rows are locked in one order, so that two workers with overlapping batches cannot deadlock.
  private async saveAll(changes: readonly Change[]): Promise<boolean[]> {
    const rows = changes.map(({ delivery: { id, attempts, dueAt: version }, status, dueAt }) => ({
      id,
      version,
      status,
      attempts,
      due_at: dueAt,
    }));
    const saved = await this.pool.query<{ id: string; version: Date }>(
      `WITH locked AS (
         SELECT id FROM qualifier_deliveries WHERE id = ANY($2::uuid[]) ORDER BY id FOR NO KEY UPDATE
       )
       UPDATE qualifier_deliveries AS delivery
       SET status = change.status, attempts = change.attempts, due_at = change.due_at
       FROM locked JOIN json_to_recordset($1)
         AS change (id uuid, version timestamptz, status text, attempts json, due_at timestamptz) USING (id)
       WHERE delivery.id = change.id AND delivery.due_at = change.version
       RETURNING delivery.id, change.version`,
      [JSON.stringify(rows), rows.map(({ id }) => id)],
    );
    const versions = new Map(saved.rows.map(({ id, version }) => [id, version.getTime()]));
    return rows.map(({ id, version }) => versions.get(id) === version.getTime());
  }
}
