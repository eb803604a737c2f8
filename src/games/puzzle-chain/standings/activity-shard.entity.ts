import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One part of a level's counts, which are spread over rows so that their writers rarely queue. */
@Entity('puzzle_activity')
export class ActivityShard {
  @PrimaryColumn('integer')
  position!: number;

  @PrimaryColumn('smallint')
  shard!: number;

  @Column('bigint', { default: 0 })
  sessions!: number;

  @Column('bigint', { default: 0 })
  failures!: number;

  @Column('bigint', { default: 0 })
  expired!: number;

  @Column('bigint', { default: 0 })
  queries!: number;
}
