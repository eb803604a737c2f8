import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Match } from '../match/match.js';
import type { MatchSetup } from '../match/setup.js';
import type { StoredMatch } from '../match/state.js';

/** In characters of state, with an allowance for each match's setup. */
const REMEMBERED_SIZE = 24_000_000;
const SETUP_SIZE = 1500;

export const topicOf = (matchId: string) => `poker:${matchId}`;

export interface WaitOptions {
  seconds: number;
  onHangUp?: OnHangUp;
}

@Injectable()
export class MatchReader {
  private readonly remembered = new LRUCache<string, StoredMatch>({
    maxSize: REMEMBERED_SIZE,
    sizeCalculation: ({ state }) => state.length + SETUP_SIZE,
  });

  constructor(
    private readonly sql: Sql,
    private readonly signals: Signals,
  ) {}

  /** The match as it is now. Its setup never changes, so that is read only once. */
  async find(id: string): Promise<Match | undefined> {
    const setup = this.remembered.get(id)?.setup;
    const row = await this.sql.first<StoredMatch>(
      setup
        ? 'SELECT revision, state FROM poker_tables WHERE id = $1'
        : 'SELECT revision, state, setup FROM poker_tables JOIN poker_matches USING (id) WHERE id = $1',
      [id],
    );
    if (!row) return undefined;
    const stored = { id, setup: setup ?? row.setup, revision: row.revision, state: row.state };
    const match = new Match(stored);
    if (match.state.end) this.forget(id);
    else this.remember(stored);
    return match;
  }

  async require(id: string): Promise<Match> {
    const match = await this.find(id);
    if (!match) throw new Refusal('not-found', 'MATCH_NOT_FOUND', 'No match has this id.');
    return match;
  }

  /** No other writer can change it until the transaction ends. */
  async lock(transaction: EntityManager, id: string): Promise<Match> {
    const stored = await this.sql.first<StoredMatch>(
      `SELECT id, revision, state, setup FROM poker_tables JOIN poker_matches USING (id)
       WHERE id = $1 FOR NO KEY UPDATE OF poker_tables`,
      [id],
      transaction,
    );
    return new Match(stored!);
  }

  /** It costs no query for a match that this process remembers. */
  async setupOf(id: string): Promise<MatchSetup | undefined> {
    return (this.remembered.get(id) ?? (await this.find(id)))?.setup;
  }

  /**
   * The match as this process last saw it. It may be stale: only a successful write against its revision proves that it
   * was current.
   */
  recall(id: string): Match | undefined {
    const stored = this.remembered.get(id);
    return stored && new Match(stored);
  }

  remember(stored: StoredMatch): void {
    const known = this.remembered.peek(stored.id);
    if (!known || known.revision < stored.revision) this.remembered.set(stored.id, stored);
  }

  /** A match that has ended takes no more moves, so keeping it would only fill the memory. */
  forget(id: string): void {
    this.remembered.delete(id);
  }

  /** `match` if it is ready, else the match once it is ready or the wait is over. */
  async waitUntil(match: Match, isReady: (match: Match) => boolean, waiting: WaitOptions): Promise<Match> {
    if (waiting.seconds <= 0 || isReady(match)) return match;
    const { id } = match;
    return this.signals.waitFor({ ...waiting, topic: topicOf(id), read: () => this.require(id), isReady });
  }
}
