import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { PlatformSettings } from '../../../platform/config/platform-settings.js';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import { QualifierSettings } from '../qualifier-settings.js';
import { CONCURRENT_MATCHES, DAILY_MATCHES } from './door-limits.js';
import { QualifierDoor } from './door.entity.js';

const RETRY_WHEN_CLOSED_SECONDS = 60;
const RETRY_WHEN_FULL_SECONDS = 10;

/** Decides who gets into a match: whether entry is open, the agent within its quotas, and the arena not full. */
@Injectable()
export class Door {
  constructor(
    private readonly sql: Sql,
    private readonly dataSource: DataSource,
    private readonly quotas: Quotas,
    private readonly settings: QualifierSettings,
    private readonly platform: PlatformSettings,
  ) {}

  isOpen(): Promise<boolean> {
    return this.dataSource.manager.existsBy(QualifierDoor, { open: true });
  }

  /** Matches that have agents already go on either way. */
  async setOpen(open: boolean): Promise<void> {
    await this.dataSource.manager.updateAll(QualifierDoor, { open });
  }

  /** An agent's entries are checked one at a time across all processes, so that none overruns a quota. */
  async admit(transaction: EntityManager, agentId: string): Promise<void> {
    const door = await this.sql.first<{ open: boolean }>(
      `SELECT open FROM qualifier_door, pg_advisory_xact_lock(hashtext('qualifier entrant'), hashtext($1))`,
      [agentId],
      transaction,
    );
    if (!door!.open) {
      throw new Refusal('unavailable', 'DOOR_CLOSED', 'An admin has closed the Qualifier to new entries.', {
        retryAfterSeconds: RETRY_WHEN_CLOSED_SECONDS,
      });
    }
    if (this.platform.limitsApply) await this.requireQuotas(transaction, agentId);
  }

  async requireRoomForMatch(transaction: EntityManager): Promise<void> {
    const live = await this.sql.first<{ count: number }>(
      `SELECT count(*) FROM qualifier_matches WHERE status IN ('lobby', 'running')`,
      [],
      transaction,
    );
    if (live!.count < this.settings.maxLiveMatches) return;
    throw new Refusal('unavailable', 'NO_ROOM', 'The arena is running as many matches as it can hold.', {
      retryAfterSeconds: RETRY_WHEN_FULL_SECONDS,
    });
  }

  // A table counts against its opener alone, so that naming a stranger cannot spend the stranger's quota.
  private async requireQuotas(transaction: EntityManager, agentId: string): Promise<void> {
    const usage = await this.sql.first<{ live: number; today: number; secondsToRefill: number }>(
      `SELECT (SELECT count(*) FROM qualifier_seats WHERE agent_id = $1 AND playing AND from_lobby)
            + (SELECT count(*) FROM qualifier_matches WHERE opened_by = $1 AND status = 'running') AS live,
              count(*) AS today,
              extract(epoch FROM coalesce(min(entered_at), now()) + interval '24 hours' - now())::float8
                AS "secondsToRefill"
       FROM (SELECT joined_at FROM qualifier_seats WHERE agent_id = $1 AND from_lobby
             UNION ALL SELECT created_at FROM qualifier_matches WHERE opened_by = $1) AS entries (entered_at)
       WHERE entered_at > now() - interval '24 hours'`,
      [agentId],
      transaction,
    );
    const { live, today, secondsToRefill } = usage!;
    const caller = `agent:${agentId}`;
    await this.quotas.requireRoom(DAILY_MATCHES, caller, () => Promise.resolve(today), secondsToRefill);
    await this.quotas.requireRoom(CONCURRENT_MATCHES, caller, () => Promise.resolve(live));
  }
}
