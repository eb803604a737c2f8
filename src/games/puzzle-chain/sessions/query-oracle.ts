import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { type Items, type PuzzleOutput, sameOutput, whyIllegal } from '#libs/puzzle-dsl';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import { type PlayableLevel, PlayableLevels } from '../chain/playable-levels.js';
import { FindSessions } from './find-sessions.js';
import { challengesOf, inputKey, requireActive, type Session } from './session.js';

/** In challenges: 20,000 sessions of the usual size. */
const MAX_REMEMBERED = 160_000;

/** The budget is checked by the write itself, so simultaneous queries cannot overspend it. */
const CHARGE = `
  WITH charged AS (
    UPDATE puzzle_sessions SET asked = array_append(asked, $2)
    WHERE id = $1 AND ended_at IS NULL AND expires_at > $3 AND cardinality(asked) < query_limit AND $2 <> ALL (asked)
    RETURNING position, shard, cardinality(asked) AS used, expires_at
  ), counted AS (
    UPDATE puzzle_activity AS activity SET queries = queries + 1 FROM charged
    WHERE activity.position = charged.position AND activity.shard = charged.shard
  )
  SELECT used, expires_at AS "expiresAt" FROM charged`;

interface Charge {
  used: number;
  expiresAt: Date;
}

type FixedFacts = Pick<Session, 'agentId' | 'position'> & { challenges: Items[] };

/** The game's hot path: after a session's first query in a process, each is one prepared statement. */
@Injectable()
export class QueryOracle {
  private readonly remembered = new LRUCache<string, FixedFacts>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: ({ challenges }) => Math.max(8, challenges.length),
  });

  constructor(
    private readonly sql: Sql,
    private readonly levels: PlayableLevels,
    private readonly sessions: FindSessions,
  ) {}

  async ask(
    agentId: string,
    id: string,
    input: Items,
  ): Promise<Charge & { limit: number; output: PuzzleOutput }> {
    const { position, challenges } = await this.factsOf(agentId, id);
    const level = await this.levels.at(position);
    const refusal = refusalOf(input, level, challenges);
    const charge = refusal
      ? undefined
      : await this.sql.first<Charge>(CHARGE, [id, inputKey(input), new Date()]);
    const budget = charge ?? (await this.freeRepeat(agentId, id, input, refusal));
    return { ...budget, limit: level.view.limits.maxQueries, output: level.oracle(input) };
  }

  private async factsOf(agentId: string, id: string): Promise<FixedFacts> {
    const known = this.remembered.get(id);
    if (known?.agentId === agentId) return known;
    const session = await this.sessions.owned(agentId, id);
    const { position } = session;
    const facts = { agentId, position, challenges: challengesOf(session, await this.levels.at(position)) };
    this.remembered.set(id, facts);
    return facts;
  }

  /** A query that was not charged for is either a repeat or refused. */
  private async freeRepeat(agentId: string, id: string, input: Items, refusal?: Refusal): Promise<Charge> {
    const session = await this.sessions.owned(agentId, id);
    requireActive(session);
    if (refusal) throw refusal;
    if (session.asked.includes(inputKey(input))) {
      return { used: session.asked.length, expiresAt: session.expiresAt };
    }
    const message = `All ${session.queryLimit} queries of this session are used. Submit, or open a new session.`;
    throw new Refusal('conflict', 'QUERY_BUDGET_EXHAUSTED', message);
  }
}

function refusalOf(input: Items, { view, guarded }: PlayableLevel, challenges: Items[]): Refusal | undefined {
  const flaw = whyIllegal(input, view.io.input);
  if (flaw) return new Refusal('invalid', 'INVALID_INPUT', flaw);
  const isOwn = challenges.some((challenge) => sameOutput(challenge, input));
  if (!isOwn && !guarded.has(inputKey(input))) return undefined;
  const message = isOwn
    ? 'This input is one of the challenges, so its output is yours to work out.'
    : "This input is kept for other agents' challenges. Ask about another.";
  return new Refusal('conflict', 'CHALLENGE_INPUT_NOT_QUERYABLE', message);
}
