import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { DataSource, Raw } from 'typeorm';
import { PlatformSettings } from '../config/platform-settings.js';
import { SetupError } from '../config/setup-error.js';
import { DatabaseAddress } from '../database/database-address.js';
import { repeat } from '../jobs/repeat.js';
import { ArenaProcess } from './arena-process.entity.js';

const RENEW_MS = 1000;
const LOOK_AGAIN_MS = 200;

/** A process that has not renewed its row for this long is taken for dead. */
const DEAD_AFTER = `interval '5 seconds'`;

const NOW = () => 'clock_timestamp()';

/**
 * Processes share signals and rate counters through Redis, so one without Redis must have the database to itself.
 * Each keeps a row fresh, since a session's lock would not hold behind a pooler.
 */
@Injectable()
export class Membership implements BeforeApplicationShutdown {
  private readonly id = randomUUID();
  private stopRenewing: (() => Promise<void>) | undefined;
  private lose!: (refusal: SetupError) => void;

  /** Settles if this process was silent for so long that another took its place. It must then stop. */
  readonly lost = new Promise<SetupError>((resolve) => (this.lose = resolve));

  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: PlatformSettings,
    private readonly database: DatabaseAddress,
  ) {}

  /**
   * Throws if another live process cannot share the database with this one. If that process was killed, this waits for
   * its row to expire.
   */
  async join(): Promise<void> {
    // A private database has only just started, so all its rows are from processes that have ended.
    if (this.database.supervisor) await this.dataSource.manager.deleteAll(ArenaProcess);
    if (!(await this.enter())) throw refusal();
    this.stopRenewing = repeat('Membership', RENEW_MS, () => this.renew());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.stopRenewing?.();
    await Promise.allSettled([this.dataSource.manager.delete(ArenaProcess, this.id)]);
  }

  private async renew(): Promise<void> {
    const { affected } = await this.dataSource.manager.update(ArenaProcess, this.id, { seenAt: NOW });
    if (affected === 0 && !(await this.enter())) this.lose(refusal());
  }

  private async enter(): Promise<boolean> {
    const lastSignOfRivals = await this.enterUnlessRivalled();
    for (let sign = lastSignOfRivals; sign !== undefined; sign = await this.enterUnlessRivalled()) {
      if (sign > lastSignOfRivals!) return false;
      await sleep(LOOK_AGAIN_MS);
    }
    return true;
  }

  /** Returns when a conflicting process was last seen, or undefined once this process is registered. */
  private enterUnlessRivalled(): Promise<number | undefined> {
    const usesRedis = this.settings.redisUrl !== undefined;
    return this.dataSource.transaction(async (transaction) => {
      await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('arena processes'))`);
      await transaction.delete(ArenaProcess, {
        seenAt: Raw((seenAt) => `${seenAt} < now() - ${DEAD_AFTER}`),
      });
      const rivals = await transaction.findBy(ArenaProcess, usesRedis ? { usesRedis: false } : {});
      if (rivals.length > 0) return Math.max(...rivals.map(({ seenAt }) => seenAt.getTime()));
      await transaction.insert(ArenaProcess, { id: this.id, usesRedis, seenAt: NOW });
      return undefined;
    });
  }
}

function refusal(): SetupError {
  return new SetupError(
    'Another arena process is using this database (DATABASE_URL). Stop it, or give all of them the same REDIS_URL.',
  );
}
