import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ServerSecret } from '../../../platform/database/server-secret.js';

const KEY_FORM = /^seat_(\d)_[\w-]{43}$/;

const MAX_REMEMBERED = 20_000;

/** A seat's secrets are derived, not stored: a key is checked without a query, and a retried creation gets the same. */
@Injectable()
export class SeatKeys {
  private readonly remembered = new LRUCache<string, string>({
    max: MAX_REMEMBERED,
    memoMethod: (subject) => this.secret.derive('poker-seat-key', subject).toString('base64url'),
  });

  constructor(private readonly secret: ServerSecret) {}

  keyOf(matchId: string, seat: number): string {
    return `seat_${seat}_${this.remembered.memo(`${matchId}/${seat}`)}`;
  }

  /** The seat that a key opens in this match, if any. */
  seatOf(matchId: string, key: string): number | undefined {
    const digit = KEY_FORM.exec(key)?.[1];
    if (digit === undefined) return undefined;
    const seat = Number(digit);
    return timingSafeEqual(Buffer.from(key), Buffer.from(this.keyOf(matchId, seat))) ? seat : undefined;
  }

  newMemoryToken(matchId: string, seat: number): string {
    return this.secret.derive('poker-memory-token', `${matchId}/${seat}`).toString('hex', 0, 16);
  }
}
