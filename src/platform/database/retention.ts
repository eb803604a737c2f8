import { Injectable } from '@nestjs/common';
import { PlatformSettings } from '../config/platform-settings.js';
import { Sql } from './sql.js';

const DAY_MS = 86_400_000;

/** A run gives up after this, so that it never holds up a worker that is stopping. The next one goes on. */
const MAX_RUN_MS = 5000;

/** A `deletion` removes one batch of the rows from before `$1`, and returns a row for each. */
@Injectable()
export class Retention {
  constructor(
    private readonly sql: Sql,
    private readonly settings: PlatformSettings,
  ) {}

  /** Deletes what is older than `RETENTION_DAYS`, if that is set. */
  async forgetExpired(deletion: string): Promise<void> {
    const { retentionDays } = this.settings;
    if (retentionDays !== undefined) await this.forgetOlderThan(retentionDays * DAY_MS, deletion);
  }

  async forgetOlderThan(ageMs: number, deletion: string): Promise<void> {
    const startedAt = Date.now();
    const before = new Date(startedAt - ageMs);
    while (Date.now() - startedAt < MAX_RUN_MS) {
      if ((await this.sql.rows(deletion, [before])).length === 0) return;
    }
  }
}
