import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What one caller has spent of one budget in one period. */
@Entity('budget_spending')
export class Spending {
  @PrimaryColumn('timestamptz', { name: 'period_end' })
  periodEnd!: Date;

  @PrimaryColumn('text')
  budget!: string;

  @PrimaryColumn('text')
  caller!: string;

  @Column('bigint')
  spent!: number;
}
