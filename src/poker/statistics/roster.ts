import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import { type Counters, emptyCounters, statisticsOf } from '#libs/holdem';
import { isPolicyName, POLICY_NAMES, policyNamed } from '#libs/holdem-bots';
import { PRESETS } from '#libs/holdem-prompts';
import { Agent } from '../../identity/agents/agent.entity.js';
import { nicknameKey } from '../../identity/agents/nickname.js';
import { Sql } from '../../platform/database/sql.js';
import { Journal } from './journal.js';
import type { PokerRoster, PokerRosterEntry, RosterQuery } from './roster.dto.js';
import { PokerTotals } from './totals.entity.js';
import { bbPer100 } from './win-rate.js';

const BUILT_IN: readonly string[] = [...POLICY_NAMES, ...PRESETS];

// An agent that has not played counts as active when it registered.
const MOST_RECENTLY_ACTIVE = `
  SELECT name FROM (
    (SELECT name, played_at AS active_at FROM poker_totals WHERE name <> ALL ($1)
     ORDER BY played_at DESC, name LIMIT $2)
    UNION ALL
    (SELECT name, created_at FROM agents
     WHERE active AND name <> ALL ($1) AND NOT EXISTS (SELECT FROM poker_totals WHERE name = agents.name)
     ORDER BY created_at DESC, name LIMIT $2)
  ) AS names ORDER BY active_at DESC, name LIMIT $2 OFFSET $3`;

/** Everyone who can play or has played, with statistics that include the hands of live matches. */
@Injectable()
export class Roster {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly journal: Journal,
  ) {}

  async page({ name, limit, offset }: RosterQuery): Promise<PokerRoster> {
    await this.journal.settle();
    const names = name === undefined ? await this.names(limit + 1, offset) : [name].slice(offset);
    return { agents: await this.entries(names.slice(0, limit)), hasMore: names.length > limit };
  }

  private async names(count: number, offset: number): Promise<string[]> {
    const skipped = Math.max(0, offset - BUILT_IN.length);
    const others = await this.sql.rows<{ name: string }>(MOST_RECENTLY_ACTIVE, [
      BUILT_IN,
      skipped + count,
      skipped,
    ]);
    return [...BUILT_IN.slice(offset), ...others.map(({ name }) => name)].slice(0, count);
  }

  private async entries(names: string[]): Promise<PokerRosterEntry[]> {
    const { manager } = this.dataSource;
    const totals = await manager.findBy(PokerTotals, { name: Any(names) });
    const agents = await manager.findBy(Agent, { nameKey: Any(names.map(nicknameKey)), active: true });
    const countersByName = new Map(totals.map(({ name, counters }) => [name, counters]));
    const idsByName = new Map(agents.map(({ name, id }) => [name, id]));
    return names.flatMap((name): PokerRosterEntry[] => {
      const [counters, agentId] = [countersByName.get(name), idsByName.get(name)];
      const figures = figuresOf(counters);
      if (isPolicyName(name))
        return [{ name, kind: 'policy', description: policyNamed(name).description, ...figures }];
      if (BUILT_IN.includes(name)) return [{ name, kind: 'preset', ...figures }];
      if (agentId) return [{ name, kind: 'agent', agentId, ...figures }];
      return counters ? [{ name, kind: 'guest', ...figures }] : [];
    });
  }
}

function figuresOf(stored: Partial<Counters> | undefined) {
  const counters = { ...emptyCounters(), ...stored };
  const { hands, netChips, netBigBlinds } = counters;
  return { hands, netChips, bbPer100: bbPer100(netBigBlinds, hands), stats: statisticsOf(counters) };
}
