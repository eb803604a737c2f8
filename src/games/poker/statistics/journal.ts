import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import { emptyRanked, type JournalEntry, keyOfPlayer } from '../match/journal-entries.js';
import { PokerTotals } from './totals.entity.js';

const ROWS_PER_BATCH = 2000;

/**
 * Matches never write a player's totals, because all matches with a popular player would wait for that one row. They
 * append to a journal in the statement that stores their hands. This class adds the journal to the totals each second,
 * and before a read.
 */
@Injectable()
export class Journal {
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<void> | undefined;

  constructor(
    private readonly dataSource: DataSource,
    private readonly sql: Sql,
  ) {}

  /** Afterwards the totals hold all that was committed before the call. Callers that arrive together share the work. */
  settle(): Promise<void> {
    if (this.queued) return this.queued;
    const queued = this.running.then(() => {
      this.queued = undefined;
      return this.drain();
    });
    this.running = queued.catch(() => undefined);
    return (this.queued = queued);
  }

  private async drain(): Promise<void> {
    const newest = await this.sql.first<{ id: number | null }>('SELECT max(id) AS id FROM poker_journal');
    const upTo = newest!.id;
    if (upTo === null) return;
    while (
      (await this.dataSource.transaction((transaction) => this.post(transaction, upTo))) === ROWS_PER_BATCH
    );
  }

  private async post(transaction: EntityManager, upTo: number): Promise<number> {
    await this.sql.rows(`SELECT pg_advisory_xact_lock(hashtext('poker_journal'))`, [], transaction);
    const rows = await this.sql.rows<{ entries: string }>(
      `DELETE FROM poker_journal
       WHERE id = ANY (ARRAY(SELECT id FROM poker_journal WHERE id <= $1 ORDER BY id LIMIT ${ROWS_PER_BATCH}))
       RETURNING entries`,
      [upTo],
      transaction,
    );
    const entries = rows.flatMap((row) => JSON.parse(row.entries) as JournalEntry[]);
    if (entries.length === 0) return 0;
    const names = [...new Set(entries.map(({ name }) => name))];
    const totals = added(await transaction.findBy(PokerTotals, { name: Any(names) }), entries);
    await this.sql.rows(
      `INSERT INTO poker_totals (kind, name, counters, ranked, profit_ratio, played_at)
       SELECT kind, name, counters, ranked, "profitRatio", now()
       FROM json_to_recordset($1) AS totals (kind text, name text, counters json, ranked json, "profitRatio" float8)
       ON CONFLICT (name, kind) DO UPDATE SET (counters, ranked, profit_ratio, played_at) =
         (excluded.counters, excluded.ranked, excluded.profit_ratio, excluded.played_at)`,
      [JSON.stringify(totals)],
      transaction,
    );
    return rows.length;
  }
}

type Sums = Pick<PokerTotals, 'kind' | 'name' | 'counters' | 'ranked'>;

function added(known: Sums[], entries: JournalEntry[]): Omit<PokerTotals, 'playedAt'>[] {
  const stored = new Map(known.map((sums) => [keyOfPlayer(sums), sums]));
  const changed = new Map<string, Sums>();
  for (const { kind = 'guest', name, counters, ranked } of entries) {
    const key = keyOfPlayer({ kind, name });
    const sums = changed.get(key) ?? stored.get(key) ?? { kind, name, counters: {}, ranked: emptyRanked() };
    addTo(sums.counters, counters);
    addTo(sums.ranked, ranked);
    changed.set(key, sums);
  }
  return Array.from(changed.values(), ({ kind, name, counters, ranked }) => ({
    kind,
    name,
    counters,
    ranked,
    profitRatio: ranked.matches > 0 ? ranked.net / ranked.buyIns : null,
  }));
}

function addTo(sums: Record<string, number>, amounts: Record<string, number> = {}): void {
  for (const [key, amount] of Object.entries(amounts)) sums[key] = (sums[key] ?? 0) + amount;
}
