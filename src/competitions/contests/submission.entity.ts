import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { TrialFailure } from '#libs/contest';
import type { CodeSpec } from '#libs/players';

export const SUBMISSION_STATUSES = ['trying', 'passed', 'failed'] as const;

export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

@Entity('contest_submissions')
export class Submission {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'contest_id' })
  contestId!: string;

  @Column('uuid', { name: 'entrant_id' })
  entrantId!: string;

  /** Among the entrant's own, from 1. */
  @Column('integer')
  number!: number;

  @Column('json', { select: false })
  code?: CodeSpec;

  @Column('text')
  language!: 'javascript' | 'python';

  @Column('text')
  sha256!: string;

  @Column('timestamptz', { name: 'received_at' })
  receivedAt!: Date;

  @Column('text')
  status!: SubmissionStatus;

  @Column('json', { nullable: true })
  failure!: TrialFailure | null;

  /** Null for code that does not parse. */
  @Column('uuid', { name: 'trial_run_id', nullable: true })
  trialRunId!: string | null;

  @Column('uuid', { name: 'practice_run_id', nullable: true })
  practiceRunId!: string | null;
}

/** Signalled when its trial ends. */
export const submissionTopic = (id: string): string => `submission:${id}`;
