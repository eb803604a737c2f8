import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, IsNull } from 'typeorm';
import { conservativeBound, keyOf, type LadderGame, type Ratings, type Standing } from '#libs/ratings';
import { Sql } from '../../../platform/database/sql.js';
import type { PageQuery } from '../../../platform/http/paging.js';
import { LadderStanding } from './standing.entity.js';

export interface PlacedStanding {
  readonly game: LadderGame;
  /** Null for a version that a newer one has replaced, and for a deactivated agent. */
  readonly rank: number | null;
  readonly standing: Standing;
}

/** Equal ratings share a rank. */
export interface RankedStanding {
  readonly rank: number;
  readonly standing: Standing;
}

/** Checked each time that a ladder is read, so that a restored agent gets its rank back. */
const HAS_RANK = 'ranked AND NOT EXISTS (SELECT FROM agents WHERE id = agent_id AND NOT active)';

const standingsIn = (rows: { standing: Standing }[]) => rows.map(({ standing }) => standing);

/** The standings after all results so far, so that reading a ladder reads no match. */
@Injectable()
export class StoredStandings {
  constructor(private readonly sql: Sql) {}

  async page(game: LadderGame, { limit, offset }: PageQuery) {
    const rows = await this.sql.rows<RankedStanding>(
      `SELECT standing, rank() OVER (ORDER BY rating DESC) FROM ladder_standings
       WHERE game = $1 AND ${HAS_RANK} ORDER BY rating DESC, entrant LIMIT $2 OFFSET $3`,
      [game, limit, offset],
    );
    const counted = await this.sql.first<{ total: number }>(
      `SELECT count(*) AS total FROM ladder_standings WHERE game = $1 AND ${HAS_RANK}`,
      [game],
    );
    return { standings: rows, total: counted!.total };
  }

  ofAgent(agentId: string): Promise<PlacedStanding[]> {
    return this.sql.rows(
      `SELECT game, standing, CASE WHEN ${HAS_RANK} THEN (
         SELECT 1 + count(*) FROM ladder_standings AS ahead WHERE ahead.game = own.game
           AND ahead.rating > own.rating AND ${HAS_RANK}) END AS rank
       FROM ladder_standings AS own WHERE agent_id = $1`,
      [agentId],
    );
  }

  /** With every version of these agents, since a new one takes an older one's rank. */
  async ofHouseAnd(agentIds: string[], game: LadderGame, transaction: EntityManager): Promise<Standing[]> {
    return standingsIn(
      await transaction.findBy(LadderStanding, [
        { game, agentId: Any(agentIds) },
        { game, agentId: IsNull() },
      ]),
    );
  }

  async save(transaction: EntityManager, game: LadderGame, ratings: Ratings): Promise<void> {
    const ranked = new Set(ratings.ranked());
    const rows = ratings.all().map((standing) => ({
      entrant: keyOf(standing),
      agent_id: standing.agentId,
      rating: conservativeBound(standing.skill),
      ranked: ranked.has(standing),
      standing,
    }));
    await this.sql.rows(
      `INSERT INTO ladder_standings AS stored (game, entrant, agent_id, rating, ranked, standing)
       SELECT $1, * FROM json_to_recordset($2)
         AS fresh (entrant text, agent_id uuid, rating double precision, ranked boolean, standing json)
       ON CONFLICT (game, entrant) DO UPDATE
       SET rating = excluded.rating, ranked = excluded.ranked, standing = excluded.standing
       WHERE stored.ranked <> excluded.ranked OR stored.standing::text <> excluded.standing::text`,
      [game, JSON.stringify(rows)],
      transaction,
    );
  }

  async clear(transaction: EntityManager, game: LadderGame): Promise<void> {
    await transaction.delete(LadderStanding, { game });
  }
}
