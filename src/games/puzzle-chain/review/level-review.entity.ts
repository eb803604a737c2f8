import { Column, Entity, PrimaryColumn } from 'typeorm';
import { defineJob } from '../../../platform/jobs/job.js';

export const REVIEW_LEVEL = defineJob({
  queue: 'level-review',
  table: 'puzzle_level_reviews',
  dueColumn: 'due_at',
  concurrency: 1,
});

/**
 * `solvable` and `doubtful` say whether the arena's solver worked the level out. `trusted` means that the operator
 * vouches for it.
 */
export const VERDICTS = ['pending', 'solvable', 'doubtful', 'trusted'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Decides whether a level that an agent published stays in play. A seed level has no review. */
@Entity('puzzle_level_reviews')
export class LevelReview {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  position!: number;

  /** An `overdue` level is a pending one that the arena, and no admin, has disabled until it has a verdict. */
  @Column('text')
  verdict!: Verdict | 'overdue';

  /** When to review a pending or overdue level, or to disable a doubtful one. */
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}
