import { Injectable } from '@nestjs/common';
import { IdentitySettings } from '../../identity/identity-settings.js';
import { Sql } from '../../platform/database/sql.js';
import { log } from '../../platform/logging/log.js';
import type { AuditEntry, AuditPage, AuditQuery } from './audit.dto.js';
import { jsonWithoutSecrets } from './without-secrets.js';

type Call = Omit<AuditEntry, 'id' | 'at' | 'outcome'>;

/** What admins did. Nothing in the arena deletes an entry. */
@Injectable()
export class AuditLog {
  constructor(
    private readonly sql: Sql,
    private readonly settings: IdentitySettings,
  ) {}

  /** Comes before the action, so that none happens unrecorded, even in a process that is killed. */
  async open({ actor, address, action, method, route, input }: Call): Promise<number> {
    const entry = await this.sql.first<{ id: number }>(
      `INSERT INTO audit_log (actor, address, action, method, route, input, outcome)
       VALUES ($1, $2, $3, $4, $5, $6, 'UNFINISHED') RETURNING id`,
      [actor, address, action, method, route, jsonWithoutSecrets(input, this.settings.adminToken)],
    );
    return entry!.id;
  }

  /** Never fails: the action has happened, and its answer may hold keys that are shown only once. */
  async close(id: number, outcome: string): Promise<void> {
    await this.sql
      .rows('UPDATE audit_log SET outcome = $2 WHERE id = $1', [id, outcome])
      .catch((error: unknown) => log.warn({ err: error, id, outcome }, 'could not close an audit entry'));
  }

  async read({ actor, action, mentions, changesOnly, before, limit }: AuditQuery): Promise<AuditPage> {
    const rows = await this.sql.rows<Omit<AuditEntry, 'input'> & { input: string }>(
      `SELECT id, at, actor, address, action, method, route, input, outcome FROM audit_log
       WHERE id < $1 AND actor = coalesce($2, actor) AND action = coalesce($3, action)
         AND strpos(input, $4) > 0 AND NOT ($5 AND method IN ('GET', 'HEAD'))
       ORDER BY id DESC LIMIT $6`,
      [before ?? Number.MAX_SAFE_INTEGER, actor, action, asInJson(mentions ?? ''), changesOnly, limit + 1],
    );
    const entries = rows.slice(0, limit).map((row) => ({ ...row, input: JSON.parse(row.input) as object }));
    return { entries, nextBefore: rows.length > limit ? entries.at(-1)!.id : null };
  }
}

const asInJson = (text: string) => JSON.stringify(text).slice(1, -1);
