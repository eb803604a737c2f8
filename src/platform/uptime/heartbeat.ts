import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Sql } from '../database/sql.js';
import { repeat } from '../jobs/repeat.js';

const BEAT_MS = 500;

/** If no API pod writes a heartbeat for this long, the arena counts as having been down. */
export const OUTAGE_AFTER = `interval '1500 milliseconds'`;

/** Every API pod writes a heartbeat. The first one after a gap records the gap as an outage. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, OnModuleDestroy {
  private stop: (() => Promise<void>) | undefined;

  constructor(private readonly sql: Sql) {}

  onApplicationBootstrap(): void {
    this.stop = repeat('Heartbeat', BEAT_MS, () => this.beat());
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  private async beat(): Promise<void> {
    await this.sql.rows(
      `WITH last AS (SELECT beat_at FROM api_heartbeat FOR UPDATE),
            beat AS (UPDATE api_heartbeat SET beat_at = greatest(now(), last.beat_at) FROM last)
       INSERT INTO outages (began_at, ended_at)
       SELECT beat_at, now() FROM last WHERE beat_at < now() - ${OUTAGE_AFTER}`,
    );
  }
}
