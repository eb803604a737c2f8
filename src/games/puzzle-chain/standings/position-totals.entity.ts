import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The solves of one level. */
@Entity('puzzle_positions')
export class PositionTotals {
  @PrimaryColumn('integer')
  position!: number;

  @Column('integer', { default: 0 })
  solves!: number;

  @Column('timestamptz', { name: 'first_solved_at', nullable: true })
  firstSolvedAt!: Date | null;
}
