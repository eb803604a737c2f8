import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { newSecretSeed } from '#libs/seeded-random';
import { Sql } from '../../../platform/database/sql.js';
import { LevelReview } from '../review/level-review.entity.js';
import { ChainTotals } from './chain-totals.entity.js';
import { PublishedLevel } from './published-level.entity.js';

export type NewLevel = Pick<
  PublishedLevel,
  'package' | 'fingerprint' | 'sourceHash' | 'author' | 'authorAgentId'
>;

export type ChainCounts = Omit<ChainTotals, 'onlyRow'>;

const countsOf = ({ length, seedLevels, authors }: ChainTotals): ChainCounts => ({
  length,
  seedLevels,
  authors,
});

/** The one append-only list of levels. Its row hands out positions, so a rollback leaves no gap. */
@Injectable()
export class Chain {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
  ) {}

  async counts(manager = this.dataSource.manager): Promise<ChainCounts> {
    return countsOf(await manager.findOneByOrFail(ChainTotals, { onlyRow: true }));
  }

  /** Keeps other appenders out until the transaction ends, so that a check for duplicates stays true. */
  async lock(transaction: EntityManager): Promise<ChainCounts> {
    const lock = { mode: 'pessimistic_write' } as const;
    return countsOf(await transaction.findOneOrFail(ChainTotals, { where: { onlyRow: true }, lock }));
  }

  /** Call under `lock`. Gives the level's position. */
  async append(transaction: EntityManager, level: NewLevel): Promise<number> {
    const { position } = (await this.sql.first<{ position: number }>(
      `UPDATE puzzle_chain SET length = length + 1, seed_levels = seed_levels + ($1::uuid IS NULL)::int,
         authors = authors + ($1 IS NOT NULL AND NOT EXISTS (SELECT FROM puzzle_authors WHERE agent_id = $1))::int
       RETURNING length AS position`,
      [level.authorAgentId],
      transaction,
    ))!;
    await transaction.insert(PublishedLevel, {
      ...level,
      position,
      levelId: level.package.id,
      secret: newSecretSeed(),
      disabled: false,
      publishedAt: new Date(),
    });
    if (level.authorAgentId !== null) {
      await transaction.insert(LevelReview, {
        id: randomUUID(),
        position,
        verdict: 'pending',
        dueAt: new Date(),
      });
    }
    await this.sql.rows(
      `WITH listed AS (INSERT INTO puzzle_positions (position) VALUES ($1))
       INSERT INTO puzzle_authors (agent_id, levels, last_position) SELECT $2::uuid, 1, $1 WHERE $2 IS NOT NULL
       ON CONFLICT (agent_id) DO UPDATE SET levels = puzzle_authors.levels + 1, last_position = $1`,
      [position, level.authorAgentId],
      transaction,
    );
    return position;
  }
}
