import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Block, BlockSummary } from '#libs/blocks';
import type { Lane } from './lanes.js';

/** The database copies `dueAt` here for the blocks of one lane, and the sweep of that lane's queue reads it. */
const DueIn = (lane: Lane) =>
  Column({
    type: 'timestamptz',
    name: `${lane}_due_at`,
    nullable: true,
    select: false,
    insert: false,
    update: false,
  });

/** One job's share of a run. A block that is cut off starts again, and finds its model calls in the transcript. */
@Entity('run_blocks')
export class RunBlock {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'run_id' })
  runId!: string;

  /** From 0. */
  @Column('integer')
  number!: number;

  /** The block's name in files. The same play has the same name in every run. */
  @Column('text')
  name!: string;

  /** The blocks of one line play in order, so only its first unplayed block is due. */
  @Column('text')
  line!: string;

  @Column('text')
  lane!: Lane;

  @Column('json')
  block!: Block;

  /** Raised by the worker that takes the block, so that any other worker that holds it stops. */
  @Column('integer', { default: 0 })
  revision!: number;

  /** Failures in a row, caused by the arena itself or by a model that has never answered. */
  @Column('integer', { default: 0 })
  failures!: number;

  /** The most observations that have been counted for it in the run's progress. */
  @Column('integer', { default: 0 })
  played!: number;

  /** Set once the block is played. */
  @Column('json', { nullable: true })
  summary!: BlockSummary | null;

  @Column('bytea', { nullable: true, select: false })
  records!: Buffer | null;

  /** The last block to be played stays due until its run is concluded. */
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  @DueIn('policy') policyDueAt?: Date | null;
  @DueIn('code') codeDueAt?: Date | null;
  @DueIn('model') modelDueAt?: Date | null;
  @DueIn('python') pythonDueAt?: Date | null;
}
