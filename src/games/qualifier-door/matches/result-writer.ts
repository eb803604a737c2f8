import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { isPlaying, placings } from '#libs/qualifier-kernel';
import { Sql } from '../../../platform/database/sql.js';
import { type AgentSeat, hasEnded, isInPlay, type LiveMatch } from './live-match.js';

/** The agents for whom the match is over after a step, and was not before it. */
export function leaversBetween(before: LiveMatch, after: LiveMatch): AgentSeat[] {
  const holdsSeat = (match: LiveMatch, seat: AgentSeat) => match.status === 'lobby' || isInPlay(match, seat);
  return after.entrants.filter((seat) => holdsSeat(before, seat) && !holdsSeat(after, seat));
}

/** An agent's result is written as it leaves, which frees its quota. The house's follow when the match ends. */
@Injectable()
export class ResultWriter {
  constructor(private readonly sql: Sql) {}

  async write(transaction: EntityManager, match: LiveMatch, leavers: AgentSeat[]): Promise<void> {
    const { id, game } = match;
    const settled = game ? placings(game).filter(({ contestant }) => !isPlaying(game, contestant)) : [];
    const withPlacing = (seat: { contestant: number }) => ({
      ...seat,
      ...settled.find(({ contestant }) => contestant === seat.contestant),
    });

    await this.sql.rows(
      `UPDATE qualifier_seats AS seat
       SET playing = false, place = result.place, eliminated_on_turn = result.eliminated_on_turn,
           cause = result.cause, actions = result.actions, missed_turns = "missedTurns",
           shape_rejections = "shapeRejections", rule_rejections = "ruleRejections",
           total_response_ms = "totalResponseMs"
       FROM json_to_recordset($2) AS result (
         contestant int, place int, eliminated_on_turn int, cause text, actions int, "missedTurns" int,
         "shapeRejections" int, "ruleRejections" int, "totalResponseMs" int)
       WHERE match_id = $1 AND seat.contestant = result.contestant`,
      [id, JSON.stringify(leavers.map(({ contestant, conduct }) => withPlacing({ contestant, ...conduct })))],
      transaction,
    );
    if (!hasEnded(match)) return;

    await this.sql.rows(
      `INSERT INTO qualifier_seats (match_id, contestant, house_style, from_lobby, label, label_allowed, joined_at,
                                    playing, place, eliminated_on_turn, cause)
       SELECT $1, contestant, style, false, 'House ' || style, true, now(), false, place, eliminated_on_turn, cause
       FROM json_to_recordset($2) AS result (contestant int, style text, place int, eliminated_on_turn int, cause text)`,
      [id, JSON.stringify(match.house.map(withPlacing))],
      transaction,
    );
    await this.markEnded(transaction, id);
  }

  // The lock is held until the commit, so a reader that sees one finish number can see all lower ones.
  private async markEnded(transaction: EntityManager, id: string): Promise<void> {
    await this.sql.rows(
      `UPDATE qualifier_matches
       SET ended_at = clock_timestamp(),
           finish_number = CASE WHEN status = 'finished' THEN nextval('qualifier_finish_numbers') END
       FROM pg_advisory_xact_lock(hashtext('qualifier finishing order')) WHERE id = $1`,
      [id],
      transaction,
    );
  }
}
