import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A row whose job kept failing. */
@Entity('set_aside_jobs')
export class SetAsideJob {
  @PrimaryColumn('text')
  queue!: string;

  @PrimaryColumn('text', { name: 'row_id' })
  rowId!: string;

  @Column('text')
  error!: string;

  @Column('timestamptz', { name: 'set_aside_at', default: () => 'now()' })
  setAsideAt!: Date;
}
