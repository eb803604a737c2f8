import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import { type CodeSpec, hashOfCode } from '#libs/players';
import type { LadderGame } from '#libs/ratings';
import type { Agent } from '../../../identity/agents/agent.entity.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { PageQuery } from '../../../platform/http/paging.js';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import { PlayerChecks } from '../../../players/player-checks.js';
import { Eligibility } from './eligibility.js';
import type { LadderVersion } from './entries.dto.js';
import { Entry, keyOfEntry, lockEntries, newEntry, REMOTE } from './entry.entity.js';

const DAY_MS = 24 * 3600 * 1000;

const DAILY_VERSIONS = defineQuota({
  code: 'TOO_MANY_VERSIONS',
  counts: 'ladder versions in 24 hours',
  max: 20,
});

const uploadsOf = (game: LadderGame, agentId: string) => ({ game, agentId, version: MoreThan(REMOTE) });

/** An agent's versions in each game. Only the newest plays. */
@Injectable()
export class Uploads {
  constructor(
    private readonly dataSource: DataSource,
    private readonly eligibility: Eligibility,
    private readonly checks: PlayerChecks,
    private readonly quotas: Quotas,
  ) {}

  /** The newest version's own code makes no new version, so a retry is safe. It sets that version going again. */
  async upload(game: LadderGame, agent: Agent, code: CodeSpec): Promise<LadderVersion> {
    this.eligibility.require(agent);
    await this.checks.require([code], null, () => 'body');
    const sourceSha256 = hashOfCode(code);
    return this.dataSource.transaction(async (transaction) => {
      const newest = await lockNewest(transaction, game, agent.id);
      if (newest?.sourceSha256 === sourceSha256) return change(transaction, newest, 'waiting');

      const lately = { ...uploadsOf(game, agent.id), createdAt: MoreThan(new Date(Date.now() - DAY_MS)) };
      const countLately = () => transaction.countBy(Entry, lately);
      await this.quotas.requireRoom(DAILY_VERSIONS, `agent:${agent.id}`, countLately, 3600);
      if (newest) await change(transaction, newest, 'retired');
      const version = (newest?.version ?? REMOTE) + 1;
      const entry = { ...newEntry({ game, agentId: agent.id, version }), code, sourceSha256 };
      await transaction.insert(Entry, entry);
      return viewOf(entry);
    });
  }

  async list(game: LadderGame, agentId: string, { limit, offset }: PageQuery): Promise<LadderVersion[]> {
    const entries = await this.dataSource.manager.find(Entry, {
      where: uploadsOf(game, agentId),
      order: { version: 'DESC' },
      skip: offset,
      take: limit,
    });
    return entries.map(viewOf);
  }

  /** Its results stand, and so does that of a match in progress. */
  retire(game: LadderGame, agentId: string): Promise<LadderVersion> {
    return this.dataSource.transaction(async (transaction) => {
      const newest = await lockNewest(transaction, game, agentId);
      if (!newest) throw new Refusal('not-found', 'VERSION_NOT_FOUND', 'You have uploaded no version.');
      return change(transaction, newest, 'retired');
    });
  }
}

async function lockNewest(
  transaction: EntityManager,
  game: LadderGame,
  agentId: string,
): Promise<Entry | null> {
  await lockEntries(transaction);
  return transaction.findOne(Entry, { where: uploadsOf(game, agentId), order: { version: 'DESC' } });
}

/** A settled version stays so. */
async function change(transaction: EntityManager, entry: Entry, status: Entry['status']) {
  if (entry.status === 'settled') return viewOf(entry);
  await transaction.update(Entry, keyOfEntry(entry), { status });
  return viewOf({ ...entry, status });
}

function viewOf(entry: Entry): LadderVersion {
  const { version, matches, matchId, seat, lastPause, createdAt } = entry;
  const status = matchId ? 'playing' : (entry.status as LadderVersion['status']);
  return { version, status, matches, matchId, seat, lastPause, sourceSha256: entry.sourceSha256!, createdAt };
}
