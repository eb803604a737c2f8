import { Injectable } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { type Counters, emptyCounters, statisticsOf } from '#libs/holdem';
import { POLICY_NAMES, policyNamed } from '#libs/holdem-bots';
import { PRESETS } from '#libs/holdem-prompts';
import { Agent } from '../../../identity/agents/agent.entity.js';
import { nicknameKey } from '../../../identity/agents/nickname.js';
import { Sql } from '../../../platform/database/sql.js';
import { keyOfPlayer, type Player } from '../match/journal-entries.js';
import { Journal } from './journal.js';
import { NAMED_TOTALS } from './named-totals.js';
import type { PokerRoster, PokerRosterEntry, RosterQuery } from './roster.dto.js';
import { PokerTotals } from './totals.entity.js';
import { bbPer100 } from './win-rate.js';

type Listed = Pick<PokerRosterEntry, 'name' | 'kind' | 'description' | 'agentId'>;

const BUILT_IN: readonly Listed[] = [
  ...POLICY_NAMES.map(
    (name) => ({ name, kind: 'policy', description: policyNamed(name).description }) as const,
  ),
  ...PRESETS.map((name) => ({ name, kind: 'preset' }) as const),
];

// An agent that has not played counts as active when it registered. With $3, it is left out.
const MOST_RECENTLY_ACTIVE = `
  SELECT name, kind, "agentId" FROM (
    (SELECT name, kind, "agentId", player, played_at AS active_at FROM ${NAMED_TOTALS}
     WHERE kind IN ('agent', 'guest') AND (NOT $3::boolean OR (counters->>'hands')::numeric > 0)
     ORDER BY played_at DESC, player, kind LIMIT $1::int + $2::int)
    UNION ALL
    (SELECT name, 'agent', id, name, created_at FROM agents
     WHERE NOT $3::boolean AND active AND NOT EXISTS (SELECT FROM poker_totals WHERE name = agents.id::text AND kind = 'agent')
     ORDER BY created_at DESC, name LIMIT $1::int + $2::int)
  ) AS players ORDER BY active_at DESC, player, kind LIMIT $1::int OFFSET $2::int`;

const playerOf = ({ kind, name, agentId }: Listed): Player => ({ kind, name: agentId ?? name });

/** Everyone who can play or has played, with statistics that include the hands of live matches. */
@Injectable()
export class Roster {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
    private readonly journal: Journal,
  ) {}

  async page({ name, played, limit, offset }: RosterQuery): Promise<PokerRoster> {
    await this.journal.settle();
    const listed =
      name === undefined
        ? await this.all(limit + 1, offset, played)
        : (await this.filtered(await this.named(name), played)).slice(offset);
    return { agents: await this.withFigures(listed.slice(0, limit)), hasMore: listed.length > limit };
  }

  private async all(count: number, offset: number, played: boolean): Promise<Listed[]> {
    const builtIn = await this.filtered(BUILT_IN, played);
    const rows = await this.sql.rows<Player & { agentId: string | null }>(MOST_RECENTLY_ACTIVE, [
      count,
      Math.max(0, offset - builtIn.length),
      played,
    ]);
    const others = rows.map((row) => ({ ...row, agentId: row.agentId ?? undefined }));
    return [...builtIn.slice(offset), ...others].slice(0, count);
  }

  private async filtered(listed: readonly Listed[], played: boolean): Promise<readonly Listed[]> {
    return played ? (await this.withFigures(listed)).filter(({ hands }) => hands > 0) : listed;
  }

  /** A built-in player, an agent and a guest may all have one name. They come in that order. */
  private async named(name: string): Promise<Listed[]> {
    const { manager } = this.dataSource;
    const listed = BUILT_IN.filter((builtIn) => builtIn.name === name);
    const agent = await manager.findOneBy(Agent, { nameKey: nicknameKey(name), name, active: true });
    if (agent) listed.push({ name, kind: 'agent', agentId: agent.id });
    if (await manager.existsBy(PokerTotals, { name, kind: 'guest' })) listed.push({ name, kind: 'guest' });
    return listed;
  }

  private async withFigures(listed: readonly Listed[]): Promise<PokerRosterEntry[]> {
    const names = listed.map((each) => playerOf(each).name);
    const totals = await this.dataSource.manager.findBy(PokerTotals, { name: In(names) });
    const counters = new Map(totals.map((row) => [keyOfPlayer(row), row.counters]));
    return listed.map((each) => ({ ...each, ...figuresOf(counters.get(keyOfPlayer(playerOf(each)))) }));
  }
}

function figuresOf(stored: Partial<Counters> | undefined) {
  const counters = { ...emptyCounters(), ...stored };
  const { hands, netChips, netBigBlinds } = counters;
  return { hands, netChips, bbPer100: bbPer100(netBigBlinds, hands), stats: statisticsOf(counters) };
}
