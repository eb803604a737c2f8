import { Injectable } from '@nestjs/common';
import { decodeHands, type HandRecord } from '#libs/holdem';
import { Sql } from '../../../platform/database/sql.js';
import { type Checkpoint, CHECKPOINT_HANDS } from '../match/finished-hands.js';
import type { Match } from '../match/match.js';

/** Reads finished hands. They hold every hole card: what leaves the arena goes through a view first. */
@Injectable()
export class HandLog {
  constructor(private readonly sql: Sql) {}

  /** Hands `first` to `last`, a hundred at most at a time, so that memory and the event loop stay free. */
  async *pages({ id, table }: Match, first = 1, last = table.handsPlayed): AsyncGenerator<HandRecord[]> {
    for (let from = first; from <= last;) {
      const checkpoint = Math.ceil(from / CHECKPOINT_HANDS) * CHECKPOINT_HANDS;
      const until = Math.min(last, checkpoint);
      const rows = await this.sql.rows<{ first_hand: number; hands: string }>(
        `SELECT first_hand, hands FROM poker_hands
         WHERE match_id = $1 AND last_hand BETWEEN $2 AND $3 AND first_hand <= $4 ORDER BY last_hand`,
        [id, from, checkpoint, until],
      );
      if (rows.length === 0) throw new Error(`Match ${id} was deleted while its hands were being read.`);
      yield rows.flatMap(({ first_hand: start, hands }) =>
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
    const rows = await this.sql.rows<{ last_hand: number; checkpoint: Checkpoint }>(
      'SELECT last_hand, checkpoint FROM poker_hands WHERE match_id = $1 AND last_hand = ANY($2) ORDER BY last_hand',
      [matchId, handNumbers],
    );
    return rows.map((row) => ({ handNumber: row.last_hand, ...row.checkpoint }));
  }
}
