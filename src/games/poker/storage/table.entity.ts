import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The small row of a match that each move rewrites. */
@Entity('poker_tables')
export class PokerTable {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('bigint')
  revision!: number;

  /** JSON. */
  @Column('text')
  state!: string;

  @Column('timestamptz', { name: 'quick_due_at', nullable: true })
  quickDueAt!: Date | null;

  @Column('timestamptz', { name: 'long_due_at', nullable: true })
  longDueAt!: Date | null;

  @Column('timestamptz', { name: 'slow_due_at', nullable: true })
  slowDueAt!: Date | null;

  @Column('timestamptz', { name: 'clock_due_at', nullable: true })
  clockDueAt!: Date | null;
}
