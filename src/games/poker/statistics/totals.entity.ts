import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Counters } from '#libs/holdem';
import type { PlayerKind, Ranked } from '../match/journal-entries.js';

/** All that has been played by one player. Only the journal writes it. */
@Entity('poker_totals')
export class PokerTotals {
  /** For an agent, its id. */
  @PrimaryColumn('text')
  name!: string;

  @PrimaryColumn('text')
  kind!: PlayerKind;

  @Column('json')
  counters!: Partial<Counters>;

  @Column('json')
  ranked!: Ranked;

  /** Null until the player has finished a ranked match. */
  @Column('double precision', { name: 'profit_ratio', nullable: true })
  profitRatio!: number | null;

  @Column('timestamptz', { name: 'played_at' })
  playedAt!: Date;
}
