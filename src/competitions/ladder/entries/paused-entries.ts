import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import type { Competitor, LadderGame } from '#libs/ratings';
import { Entry, REMOTE } from './entry.entity.js';

/** A pause is the one status that the public is told. `waiting` or `playing` would give away who is behind an alias. */
@Injectable()
export class PausedEntries {
  constructor(private readonly dataSource: DataSource) {}

  /** Gives a test that holds for those of these competitors that are paused. */
  async among(game: LadderGame, competitors: Competitor[]): Promise<(competitor: Competitor) => boolean> {
    const paused = await this.dataSource.manager.findBy(Entry, {
      game,
      agentId: Any(competitors.flatMap(({ agentId }) => agentId ?? [])),
      status: 'paused',
    });
    return ({ agentId, version }) =>
      paused.some((entry) => entry.agentId === agentId && entry.version === (version ?? REMOTE));
  }
}
