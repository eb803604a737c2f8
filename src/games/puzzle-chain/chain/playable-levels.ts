import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import {
  type ChallengePool,
  challengePoolOf,
  compilePipeline,
  guardedInputsOf,
  type Items,
  type Oracle,
  publicViewOf,
} from '#libs/puzzle-dsl';
import { inputKey } from '../sessions/session.js';
import type { UnlockedLevel } from './level.dto.js';
import { PublishedLevel } from './published-level.entity.js';

/** In items of challenge pools: some 800 levels of the usual size. */
const MAX_REMEMBERED = 2_500_000;

export interface PlayableLevel {
  /** All that a solver who has reached the level may see of it. */
  view: UnlockedLevel;
  pool: ChallengePool;
  /** The inputs that nobody may query, each as its `inputKey`. */
  guarded: Set<string>;
  sharedChallenges: Items[];
  oracle: Oracle;
}

/** Levels ready to be played. They never change, so each process keeps the ones in use. */
@Injectable()
export class PlayableLevels {
  private readonly remembered = new LRUCache<number, PlayableLevel>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: ({ pool }) => pool.inputs.reduce((sum, { length }) => sum + length, 1000),
  });

  constructor(private readonly dataSource: DataSource) {}

  async at(position: number, manager: EntityManager = this.dataSource.manager): Promise<PlayableLevel> {
    const known = this.remembered.get(position);
    if (known) return known;
    const stored = await manager.findOneByOrFail(PublishedLevel, { position });
    const pool = challengePoolOf(stored.package, stored.secret);
    const level = {
      view: { position, ...publicViewOf(stored.package, stored.author) },
      pool,
      guarded: new Set(guardedInputsOf(pool).map(inputKey)),
      sharedChallenges: stored.sharedChallenges,
      oracle: compilePipeline(stored.package.private.oracle.pipeline),
    };
    this.remembered.set(position, level);
    return level;
  }

  async currentOf({ currentPosition }: { currentPosition: number | null }): Promise<UnlockedLevel | null> {
    return currentPosition === null ? null : (await this.at(currentPosition)).view;
  }
}
