import { Injectable } from '@nestjs/common';
import type { ThrottlerStorage } from '@nestjs/throttler';
import { LRUCache } from 'lru-cache';
import { RedisLink } from '../redis/redis-link.js';

type Usage = Awaited<ReturnType<ThrottlerStorage['increment']>>;

const MAX_LOCAL_COUNTERS = 200_000;

// A refused use is not counted. A refund is never refused, and never takes a counter below zero.
const SPEND_SCRIPT = `
  local used = tonumber(redis.call('GET', KEYS[1]) or '0')
  local wanted = math.max(0, used + tonumber(ARGV[1]))
  local left = redis.call('PTTL', KEYS[1])
  if left <= 0 then left = tonumber(ARGV[3]) end
  if wanted <= math.max(used, tonumber(ARGV[2])) then redis.call('SET', KEYS[1], wanted, 'PX', left) end
  return {tostring(wanted), left}`;

/**
 * Weighted fixed-window counters, shared by all pods through Redis. Without Redis, or while it is down, each
 * process counts alone: limits loosen, and play goes on.
 */
@Injectable()
export class WindowCounters implements ThrottlerStorage {
  private readonly local = new LRUCache<string, { used: number; endsAt: number }>({
    max: MAX_LOCAL_COUNTERS,
  });

  constructor(private readonly redis: RedisLink) {}

  increment(key: string, windowMs: number, max: number): Promise<Usage> {
    return this.add(key, windowMs, max, 1);
  }

  async add(key: string, windowMs: number, max: number, weight: number): Promise<Usage> {
    const shared = await this.redis.attempt((redis) =>
      redis.eval(SPEND_SCRIPT, 1, `arena:limit:${key}`, weight, max, windowMs),
    );
    const [wanted, msLeft] =
      (shared as [string, number] | undefined) ?? this.addLocally(key, windowMs, max, weight);
    const totalHits = Number(wanted);
    const secondsLeft = Math.ceil(msLeft / 1000);
    return {
      totalHits,
      isBlocked: weight >= 0 && totalHits > max,
      timeToExpire: secondsLeft,
      timeToBlockExpire: secondsLeft,
    };
  }

  private addLocally(key: string, windowMs: number, max: number, weight: number): [number, number] {
    const now = Date.now();
    let counter = this.local.get(key);
    if (!counter || counter.endsAt <= now) {
      counter = { used: 0, endsAt: now + windowMs };
      this.local.set(key, counter);
    }
    const wanted = Math.max(0, counter.used + weight);
    if (wanted <= Math.max(counter.used, max)) counter.used = wanted;
    return [wanted, counter.endsAt - now];
  }
}
