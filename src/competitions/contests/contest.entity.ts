import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ContestTerms, Placing } from '#libs/contest';
import type { TournamentResults } from '#libs/tournament';

export const CONTEST_STATUSES = ['open', 'judging', 'finished'] as const;

export type ContestStatus = (typeof CONTEST_STATUSES)[number];

/** People, a deadline and a tournament. */
@Entity('contests')
export class Contest {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  title!: string;

  @Column('json')
  terms!: ContestTerms;

  @Column('timestamptz')
  deadline!: Date;

  /** The deadline, or the last extension. */
  @Column('timestamptz', { name: 'closes_at' })
  closesAt!: Date;

  /** Of the final. It is secret until the results are published. */
  @Column('text')
  seed!: string;

  @Column('text')
  status!: ContestStatus;

  /** The headings of the class lists, in the order in which they first came. */
  @Column('json', { name: 'list_columns' })
  listColumns!: string[];

  /** The practice run of each built-in player that has been a mark. */
  @Column('json', { name: 'mark_runs' })
  markRuns!: Record<string, string>;

  /** Of the contenders whose practice has been played. */
  @Column('json')
  practice!: Placing[];

  @Column('uuid', { name: 'final_run_id', nullable: true })
  finalRunId!: string | null;

  /** Of the final. They and the results are there just while it is `finished`. */
  @Column('json', { nullable: true })
  placings!: Placing[] | null;

  /** Without the disqualified, and without what is private to an entrant. */
  @Column('json', { nullable: true, select: false })
  results!: TournamentResults | null;

  @Column('timestamptz', { name: 'published_at', nullable: true })
  publishedAt!: Date | null;

  /** Rises with each change that the workers must act on. */
  @Column('integer')
  revision!: number;

  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

/** Signalled when it finishes. */
export const contestTopic = (id: string): string => `contest:${id}`;
