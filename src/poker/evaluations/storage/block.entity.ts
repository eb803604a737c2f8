import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SavedBlock, Tally } from '#libs/holdem-evaluation';
import type { Lane } from '../lanes.js';

/** One worker's share of an evaluation at a time. The rows go when the evaluation ends. */
@Entity('evaluation_blocks')
export class EvaluationBlock {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'evaluation_id' })
  evaluationId!: string;

  /** From 0. */
  @Column('integer')
  number!: number;

  @Column('text')
  lane!: Lane;

  @Column('integer', { default: 0 })
  revision!: number;

  /** The arena's own, in a row. */
  @Column('integer', { default: 0 })
  failures!: number;

  /** While it is being played. */
  @Column('json', { nullable: true })
  saved!: SavedBlock | null;

  /** Once it is done. */
  @Column('json', { nullable: true })
  tally!: Tally | null;

  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}
