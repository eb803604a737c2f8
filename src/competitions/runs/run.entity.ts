import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ModelUse } from '#libs/game';
import type { Failure, ModelVersion, Pause, PlayerSpec } from '#libs/players';
import type { AgentLimits } from '#libs/sandbox';

export const RUN_STATUSES = ['running', 'finished', 'cancelled', 'failed'] as const;

export type RunStatus = (typeof RUN_STATUSES)[number];

/** A stored format. The lists are in the order that the run's blocks count players in. */
export interface LineUp {
  readonly names: readonly string[];
  readonly specs: readonly PlayerSpec[];
  /** The settings that each player's model had at the start. */
  readonly models: readonly (ModelVersion | null)[];
  readonly limits: AgentLimits;
}

/** Some blocks to play, and what comes of them. Its kind, such as `evaluation`, gives `plan` and `result` their form. */
@Entity('runs')
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- each kind of run names its own
export class Run<Plan = object, Result = object, Report = object> {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: string;

  /** Who ordered it. Null for the arena's own play: a ladder's or a contest's. */
  @Column('uuid', { name: 'agent_id', nullable: true })
  agentId!: string | null;

  @Column('text')
  status!: RunStatus;

  @Column('json')
  plan!: Plan;

  /** Dropped at the end, so that submitted code is kept no longer than it is needed. */
  @Column('json', { name: 'line_up', nullable: true, select: false })
  lineUp!: LineUp | null;

  /** Observations, over all its blocks. */
  @Column('integer')
  played!: number;

  @Column('integer')
  size!: number;

  @Column('json', { name: 'model_use' })
  modelUse!: ModelUse;

  @Column('json', { nullable: true })
  paused!: Pause | null;

  @Column('json', { nullable: true })
  failure!: Failure | null;

  @Column('json', { nullable: true })
  result!: Result | null;

  /** The part of the result that is too large to send in a list of runs. */
  @Column('json', { nullable: true, select: false })
  report!: Report | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}

/** Signalled when it ends. */
export const runTopic = (id: string): string => `run:${id}`;

export const callerOf = ({ agentId }: Pick<Run, 'agentId'>): string | null => agentId && `agent:${agentId}`;
