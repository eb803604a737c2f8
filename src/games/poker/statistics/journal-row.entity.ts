import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Changes to players' totals that wait to be added up. */
@Entity('poker_journal')
export class PokerJournalRow {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' })
  id!: number;

  /** JSON. */
  @Column('text')
  entries!: string;
}
