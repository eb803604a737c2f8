import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from '../../../platform/database/sql.js';
import type { Match } from '../match/match.js';
import { placingsOf } from '../match/placing.js';
import { seatReportOf } from '../seats/seat-report.js';
import { PokerMatch } from '../storage/match.entity.js';
import { PokerNotes } from '../storage/notes.entity.js';
import { PokerSeat } from '../storage/seat.entity.js';
import { PokerResult } from './result.entity.js';

/** Stores what outlasts a match, in the transaction of its last write. */
@Injectable()
export class RecordEnding {
  constructor(private readonly sql: Sql) {}

  async record(transaction: EntityManager, match: Match): Promise<void> {
    const { id: matchId, setup, status } = match;
    const { reason: endReason, at } = match.state.end!;
    const endedAt = new Date(at);
    await transaction.update(PokerMatch, matchId, { status, endedAt });
    await this.keepNotes(transaction, match, endedAt);
    if (setup.seats.some(({ kind }) => kind === 'sandbox'))
      await transaction.update(PokerSeat, { matchId }, { heap: null });

    const finishNumber = setup.kind === 'rated' ? await this.nextFinishNumber(transaction) : null;
    const results = placingsOf(match).map((placing) => {
      const { agentId = null, entrant: ticket = null } = setup.seats[placing.seat]!;
      const report = seatReportOf(match, placing.seat);
      return { ...placing, matchId, finishNumber, endReason, endedAt, agentId, ticket, report };
    });
    await transaction.insert(PokerResult, results);
  }

  // In the order of their keys, so that two matches which share tokens cannot deadlock.
  private async keepNotes(transaction: EntityManager, { setup, state }: Match, savedAt: Date): Promise<void> {
    const kept = setup.seats
      .flatMap(({ notesKey }, seat) => {
        const { notes } = state.seats[seat]!;
        return notesKey && notes ? [{ tokenHash: notesKey, notes, savedAt }] : [];
      })
      .sort((one, other) => one.tokenHash.localeCompare(other.tokenHash));
    for (const row of kept) await transaction.upsert(PokerNotes, row, ['tokenHash']);
  }

  // The lock is held until the commit, so a reader that sees one finish number can see all lower ones.
  private async nextFinishNumber(transaction: EntityManager): Promise<number> {
    await this.sql.rows(`SELECT pg_advisory_xact_lock(hashtext('poker_finish_numbers'))`, [], transaction);
    const row = await this.sql.first<{ next: number }>(
      `SELECT nextval('poker_finish_numbers') AS next`,
      [],
      transaction,
    );
    return row!.next;
  }
}
