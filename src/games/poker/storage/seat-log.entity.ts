import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SeatLogLine } from '../hosted/seat-report.dto.js';

/** The lines that a hosted seat wrote in one slice. */
@Entity('poker_seat_logs')
export class PokerSeatLog {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @PrimaryColumn('smallint')
  seat!: number;

  @PrimaryColumn('bigint')
  revision!: number;

  @Column('json')
  lines!: SeatLogLine[];
}
