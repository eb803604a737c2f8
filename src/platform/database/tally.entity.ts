import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One part of a named total. */
@Entity('tallies')
export class Tally {
  @PrimaryColumn('text')
  name!: string;

  @PrimaryColumn('smallint')
  shard!: number;

  @Column('bigint')
  amount!: number;
}
