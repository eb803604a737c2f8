import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PolicyName } from '#libs/holdem-bots';
import type { ModelUse, Plan, Report, Result } from '#libs/holdem-evaluation';
import type { AgentLimits } from '#libs/sandbox';
import type { HostedSpec, SeatFailure, SeatPause } from '../../hosted-seats/index.js';

export const EVALUATION_STATUSES = ['running', 'finished', 'cancelled', 'failed'] as const;

export type EvaluationStatus = (typeof EVALUATION_STATUSES)[number];

export type Entrant = { readonly policy: PolicyName } | HostedSpec;

export interface LineUp {
  /** In the order of the plan's names. */
  readonly entrants: readonly Entrant[];
  readonly limits: AgentLimits;
}

@Entity('evaluations')
export class Evaluation {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('text')
  status!: EvaluationStatus;

  @Column('json')
  plan!: Plan;

  /** Dropped at the end, so that submitted code is kept no longer than it is needed. */
  @Column('json', { name: 'line_up', nullable: true, select: false })
  lineUp!: LineUp | null;

  @Column('integer', { name: 'deals_played' })
  dealsPlayed!: number;

  @Column('json', { name: 'model_use' })
  modelUse!: ModelUse;

  @Column('json', { nullable: true })
  paused!: SeatPause | null;

  @Column('json', { nullable: true })
  failure!: SeatFailure | null;

  @Column('json', { nullable: true })
  result!: Result | null;

  @Column('json', { nullable: true, select: false })
  report!: Report | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}

/** Signalled when it ends. */
export const evaluationTopic = (id: string): string => `evaluation:${id}`;
