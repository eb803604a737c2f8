import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { compilePipeline, type Items, type Oracle, publicViewOf } from '#libs/puzzle-dsl';
import type { UnlockedLevel } from './level.dto.js';
import { PublishedLevel } from './published-level.entity.js';

const MAX_REMEMBERED = 1000;

export interface PlayableLevel {
  /** All that a solver who has reached the level may see of it. */
  view: UnlockedLevel;
  challenges: Items[];
  oracle: Oracle;
}

/** Levels ready to be played. They never change, so each process keeps the ones in use. */
@Injectable()
export class PlayableLevels {
  private readonly remembered = new LRUCache<number, PlayableLevel>({ max: MAX_REMEMBERED });

  constructor(private readonly dataSource: DataSource) {}

  async at(position: number, manager: EntityManager = this.dataSource.manager): Promise<PlayableLevel> {
    const known = this.remembered.get(position);
    if (known) return known;
    const stored = await manager.findOneByOrFail(PublishedLevel, { position });
    const level = {
      view: { position, ...publicViewOf(stored.package, stored.author) },
      challenges: stored.challenges,
      oracle: compilePipeline(stored.package.private.oracle.pipeline),
    };
    this.remembered.set(position, level);
    return level;
  }

  async currentOf({ currentPosition }: { currentPosition: number | null }): Promise<UnlockedLevel | null> {
    return currentPosition === null ? null : (await this.at(currentPosition)).view;
  }
}
