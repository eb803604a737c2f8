import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LiveMatch, MatchStatus } from './live-match.js';

@Entity('qualifier_matches')
export class QualifierMatch {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('smallint', { name: 'rules_version' })
  rulesVersion!: number;

  @Column('text')
  status!: MatchStatus;

  @Column('boolean')
  rated!: boolean;

  /** An admin has taken its result off the ladder. */
  @Column('boolean')
  voided!: boolean;

  /** The agent that opened this private table. Null for any other match. */
  @Column('uuid', { name: 'opened_by', nullable: true })
  openedBy!: string | null;

  @Column('text')
  seed!: string;

  @Column('text')
  salt!: string;

  @Column('double precision', { name: 'turn_seconds' })
  turnSeconds!: number;

  @Column('smallint', { name: 'turns_played' })
  turnsPlayed!: number;

  /** How many of its speeches and diaries are withheld. */
  @Column('smallint', { name: 'withheld_texts' })
  withheldTexts!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;

  /** Rises in the order in which finished matches were committed. */
  @Column('bigint', { name: 'finish_number', nullable: true })
  finishNumber!: number | null;

  @Column('json', { select: false })
  live!: LiveMatch;

  /** The version of the layout of its JSON, which the database fills in. */
  @Column('smallint', { select: false })
  format?: number;

  /** When a worker must look at it next. */
  @Column('timestamptz', { name: 'due_at', nullable: true, select: false })
  dueAt!: Date | null;

  /** Raised by each write of `live`. */
  @Column('integer', { select: false })
  version!: number;
}
