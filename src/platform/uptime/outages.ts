import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../database/sql.js';
import { OUTAGE_AFTER } from './heartbeat.js';

/** Tells a game when the arena was down, so that it does not count that time against an agent. */
@Injectable()
export class Outages {
  constructor(private readonly sql: Sql) {}

  /** When the latest outage that touched this period ended: now if it still lasts, `null` if there was none. */
  async endOfLatest(from: Date, until: Date, transaction?: EntityManager): Promise<Date | null> {
    const row = await this.sql.first<{ ended_at: Date | null }>(
      `SELECT greatest(
         (SELECT now() FROM api_heartbeat WHERE beat_at < now() - ${OUTAGE_AFTER} AND beat_at < $2),
         (SELECT max(ended_at) FROM outages WHERE ended_at > $1 AND began_at < $2)
       ) AS ended_at`,
      [from, until],
      transaction,
    );
    return row!.ended_at;
  }
}
