import { Injectable } from '@nestjs/common';
import { type LadderGame, METHODS } from '#libs/ratings';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { LadderViews } from '../ladder-views.js';
import type { Period } from '../results/result-log.js';
import type { LadderQuery, LadderTerms, LadderView } from './ladder.dto.js';
import { PeriodStandings } from './period-standings.js';
import { StoredStandings } from './stored-standings.js';

const inUtc = (time: string | undefined) => (time === undefined ? null : new Date(time).toISOString());

@Injectable()
export class ReadLadder {
  constructor(
    private readonly stored: StoredStandings,
    private readonly periods: PeriodStandings,
    private readonly views: LadderViews,
    private readonly identity: IdentitySettings,
  ) {}

  async read(game: LadderGame, query: LadderQuery, caller?: string): Promise<LadderView> {
    const { standings, total } = await this.page(game, query, caller);
    const entries = await this.views.entries(standings, query.offset);
    return { game, unit: METHODS[game].unit, ...this.termsOf(query), total, entries };
  }

  termsOf({ from, until }: Period): LadderTerms {
    return { entryMode: this.identity.ladderEntry, from: inUtc(from), until: inUtc(until) };
  }

  private async page(game: LadderGame, query: LadderQuery, caller?: string) {
    const { from, until, limit, offset } = query;
    if (!from && !until) return this.stored.page(game, query);
    const ranked = await this.periods.ranked(game, query, caller);
    return { standings: ranked.slice(offset, offset + limit), total: ranked.length };
  }
}
