import { Injectable } from '@nestjs/common';
import { Any, Between, DataSource, LessThanOrEqual } from 'typeorm';
import { decodeHands, type HandRecord } from '#libs/holdem';
import { type Checkpoint, CHECKPOINT_HANDS } from '../match/finished-hands.js';
import type { Match } from '../match/match.js';
import { PokerHands } from './hands.entity.js';

/** Reads finished hands. They hold every hole card: what leaves the arena goes through a view first. */
@Injectable()
export class HandLog {
  constructor(private readonly dataSource: DataSource) {}

  /** Hands `first` to `last`, a hundred at most at a time, so that memory and the event loop stay free. */
  async *pages({ id, table }: Match, first = 1, last = table.handsPlayed): AsyncGenerator<HandRecord[]> {
    for (let from = first; from <= last;) {
      const checkpoint = Math.ceil(from / CHECKPOINT_HANDS) * CHECKPOINT_HANDS;
      const until = Math.min(last, checkpoint);
      const rows = await this.dataSource.manager.find(PokerHands, {
        select: { firstHand: true, lastHand: true, hands: true },
        where: { matchId: id, lastHand: Between(from, checkpoint), firstHand: LessThanOrEqual(until) },
        order: { lastHand: 'ASC' },
      });
      if (rows.length === 0) throw new Error(`Match ${id} was deleted while its hands were being read.`);
      yield rows.flatMap(({ firstHand: start, hands }) =>
        decodeHands(hands, table.config.names, Math.max(0, from - start), until - start + 1),
      );
      from = until + 1;
    }
  }

  /** Each of `handNumbers` is a multiple of `CHECKPOINT_HANDS`. */
  async checkpoints(
    matchId: string,
    handNumbers: number[],
  ): Promise<(Checkpoint & { handNumber: number })[]> {
    const rows = await this.dataSource.manager.find(PokerHands, {
      select: { lastHand: true, checkpoint: true },
      where: { matchId, lastHand: Any(handNumbers) },
      order: { lastHand: 'ASC' },
    });
    return rows.map((row) => ({ handNumber: row.lastHand, ...row.checkpoint! }));
  }
}
