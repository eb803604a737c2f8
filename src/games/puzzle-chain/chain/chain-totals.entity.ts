import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row that counts the chain and hands out its positions. */
@Entity('puzzle_chain')
export class ChainTotals {
  @PrimaryColumn('boolean', { name: 'only_row', default: true })
  onlyRow!: boolean;

  @Column('integer', { default: 0 })
  length!: number;

  @Column('integer', { name: 'seed_levels', default: 0 })
  seedLevels!: number;

  @Column('integer', { default: 0 })
  authors!: number;
}
