import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What workers last reported about Python: one row for those that can isolate it, and one for those that cannot. */
@Entity('python_support')
export class PythonSupport {
  @PrimaryColumn('boolean', { name: 'is_able' })
  isAble!: boolean;

  @Column('text', { nullable: true })
  reason!: string | null;

  @Column('timestamptz', { name: 'said_at' })
  saidAt!: Date;
}
