import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Counters } from '#libs/holdem';
import type { Ranked } from '../match/journal-entries.js';

/** All that has been played under one name. Only the journal writes it. */
@Entity('poker_totals')
export class PokerTotals {
  @PrimaryColumn('text')
  name!: string;

  @Column('json')
  counters!: Partial<Counters>;

  @Column('json')
  ranked!: Ranked;

  /** Null until the name has finished a ranked match. */
  @Column('double precision', { name: 'profit_ratio', nullable: true })
  profitRatio!: number | null;

  @Column('timestamptz', { name: 'played_at' })
  playedAt!: Date;
}
