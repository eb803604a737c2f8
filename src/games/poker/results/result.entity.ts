import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SeatReport } from '../hosted/seat-report.dto.js';
import type { EndReason } from '../match/state.js';

/** One seat's outcome in a match that has ended, for whatever reason. */
@Entity('poker_results')
export class PokerResult {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @PrimaryColumn('smallint')
  seat!: number;

  /** Rated matches only: it rises in the order that their ends were committed. */
  @Column('bigint', { name: 'finish_number', nullable: true })
  finishNumber!: number | null;

  @Column('text', { name: 'end_reason' })
  endReason!: EndReason;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;

  @Column('text')
  name!: string;

  @Column('uuid', { name: 'agent_id', nullable: true })
  agentId!: string | null;

  /** The opener's own note of who sat here. */
  @Column('text', { name: 'entrant', nullable: true })
  ticket!: string | null;

  @Column('smallint')
  place!: number;

  @Column('boolean', { name: 'walked_away' })
  walkedAway!: boolean;

  @Column('integer')
  hands!: number;

  @Column('bigint')
  net!: number;

  @Column('bigint', { name: 'buy_ins' })
  buyIns!: number;

  @Column('double precision', { name: 'net_big_blinds' })
  netBigBlinds!: number;

  @Column('json')
  report!: SeatReport;
}
