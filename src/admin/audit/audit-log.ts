import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, LessThan, Not, Raw, Repository } from 'typeorm';
import { IdentitySettings } from '../../identity/identity-settings.js';
import { log } from '../../platform/logging/log.js';
import { AuditRecord } from './audit-record.entity.js';
import type { AuditEntry, AuditPage, AuditQuery } from './audit.dto.js';
import { jsonWithoutSecrets } from './without-secrets.js';

type Call = Omit<AuditEntry, 'id' | 'at' | 'outcome'>;

/** What admins did. Nothing in the arena deletes an entry. */
@Injectable()
export class AuditLog {
  constructor(
    @InjectRepository(AuditRecord) private readonly records: Repository<AuditRecord>,
    private readonly settings: IdentitySettings,
  ) {}

  /** Called before the action, so that the action is recorded even if the process is killed. */
  async open({ input, ...call }: Call): Promise<number> {
    const record = this.records.create({
      ...call,
      input: jsonWithoutSecrets(input, this.settings.adminToken),
      outcome: 'UNFINISHED',
    });
    await this.records.insert(record);
    return record.id;
  }

  /** Never fails: the action has happened, and its answer may hold keys that are shown only once. */
  async close(id: number, outcome: string): Promise<void> {
    await this.records
      .update(id, { outcome })
      .catch((error: unknown) => log.warn({ err: error, id, outcome }, 'could not close an audit entry'));
  }

  async read({ actor, action, mentions, changesOnly, before, limit }: AuditQuery): Promise<AuditPage> {
    const rows = await this.records.find({
      where: {
        ...(before !== undefined && { id: LessThan(before) }),
        ...(actor !== undefined && { actor }),
        ...(action !== undefined && { action }),
        ...(changesOnly && { method: Not(In(['GET', 'HEAD'])) }),
        input: Raw((input) => `strpos(${input}, :text) > 0`, { text: asInJson(mentions ?? '') }),
      },
      order: { id: 'DESC' },
      take: limit + 1,
    });
    const entries = rows.slice(0, limit).map((row) => ({ ...row, input: JSON.parse(row.input) as object }));
    return { entries, nextBefore: rows.length > limit ? entries.at(-1)!.id : null };
  }
}

const asInJson = (text: string) => JSON.stringify(text).slice(1, -1);
