import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource } from 'typeorm';
import { type LadderGame, Ratings, type Standing } from '#libs/ratings';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { defineRateLimit } from '../../../platform/limits/rate-limit.js';
import { RateLimits } from '../../../platform/limits/rate-limits.js';
import { Ladder } from '../results/ladder.entity.js';
import { type Period, ResultLog } from '../results/result-log.js';

const NEW_PERIODS = defineRateLimit({
  code: 'TOO_MANY_PERIODS',
  counts: 'new ladder periods',
  max: 10,
  windowSeconds: 60,
});

const MAX_REMEMBERED_STANDINGS = 100_000;

/** Ranks a period from its own results. They are rated once: a later look adds only those that are new. */
@Injectable()
export class PeriodStandings {
  private readonly remembered = new LRUCache<string, { last: number; standings: Standing[] }>({
    max: 100,
    maxSize: MAX_REMEMBERED_STANDINGS,
    sizeCalculation: ({ standings }) => standings.length,
  });

  constructor(
    private readonly dataSource: DataSource,
    private readonly log: ResultLog,
    private readonly limits: RateLimits,
    private readonly identity: IdentitySettings,
  ) {}

  /** Rating a period that is not cached counts against the caller's rate limit, if there is a caller. */
  async ranked(game: LadderGame, { from, until }: Period, caller?: string): Promise<Standing[]> {
    if (from && until && Date.parse(from) >= Date.parse(until)) {
      throw new Refusal('invalid', 'INVALID_PERIOD', 'from must be earlier than until.');
    }
    const { revision } = await this.dataSource.manager.findOneByOrFail(Ladder, { game });
    const key = [game, revision, from, until].join();
    const known = this.remembered.get(key);
    if (!known && caller) await this.limits.spend(NEW_PERIODS, caller);

    const ratings = new Ratings(game, this.identity.ladderEntry, known?.standings);
    const last = await this.log.replay(ratings, { game, from, until, after: known?.last });
    this.remembered.set(key, { last, standings: ratings.all() });
    const deactivated = await this.dataSource.manager.find(Agent, {
      select: { id: true },
      where: { active: false },
    });
    const unranked = new Set<string | null>(deactivated.map(({ id }) => id));
    return ratings.ranked().filter(({ agentId }) => !unranked.has(agentId));
  }
}
