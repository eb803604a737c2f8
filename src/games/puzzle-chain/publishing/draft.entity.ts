import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Problem, Trial } from '#libs/puzzle-dsl';
import { defineJob } from '../../../platform/jobs/job.js';

export const JUDGE_DRAFT = defineJob({
  queue: 'level-validation',
  table: 'puzzle_drafts',
  dueColumn: 'due_at',
  concurrency: 2,
});

export const judgedTopic = (draftId: string) => `level-draft:${draftId}`;

export type Outcome = 'valid' | 'invalid' | 'duplicate-id' | 'duplicate-content' | 'published';

/** A level that an author sent to be checked or published, and what became of it. */
@Entity('puzzle_drafts')
export class Draft {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('text')
  author!: string;

  @Column('boolean', { name: 'dry_run' })
  dryRun!: boolean;

  /**
   * A published draft keeps its key for ever. A refused one frees it, so that it can be used for the corrected level.
   */
  @Column('text', { name: 'idempotency_key', nullable: true })
  idempotencyKey!: string | null;

  @Column('bytea', { name: 'source_hash' })
  sourceHash!: Buffer;

  /** The package as JSON, until it is judged. */
  @Column('text', { nullable: true })
  candidate!: string | null;

  @Column('text', { nullable: true })
  outcome!: Outcome | null;

  @Column('json', { nullable: true })
  findings!: { problems: Problem[] } | { trial: Trial } | null;

  @Column('integer', { nullable: true })
  position!: number | null;

  /** Whether a request has been told of the publication. Any after that one is a replay. */
  @Column('boolean')
  announced!: boolean;

  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
