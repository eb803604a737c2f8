import { Injectable } from '@nestjs/common';
import { conservativeBound, type LadderGame, METHODS, type Standing } from '#libs/ratings';
import { IdentitySettings } from '../../../identity/identity-settings.js';
import { LadderViews } from '../ladder-views.js';
import type { Period } from '../results/result-log.js';
import type { LadderQuery, LadderTerms, LadderView } from './ladder.dto.js';
import { PeriodStandings } from './period-standings.js';
import { type RankedStanding, StoredStandings } from './stored-standings.js';

const inUtc = (time: string | undefined) => (time === undefined ? null : new Date(time).toISOString());

function withRanks(bestFirst: Standing[]): RankedStanding[] {
  const rankOfRating = new Map<number, number>();
  return bestFirst.map((standing, index) => {
    const rating = conservativeBound(standing.skill);
    if (!rankOfRating.has(rating)) rankOfRating.set(rating, index + 1);
    return { rank: rankOfRating.get(rating)!, standing };
  });
}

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
    const entries = await this.views.entries(game, standings);
    return { game, unit: METHODS[game].unit, ...this.termsOf(query), total, entries };
  }

  termsOf({ from, until }: Period): LadderTerms {
    return { entryMode: this.identity.ladderEntry, from: inUtc(from), until: inUtc(until) };
  }

  private async page(game: LadderGame, query: LadderQuery, caller?: string) {
    const { from, until, limit, offset } = query;
    if (!from && !until) return this.stored.page(game, query);
    const ranked = withRanks(await this.periods.ranked(game, query, caller));
    return { standings: ranked.slice(offset, offset + limit), total: ranked.length };
  }
}
