import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One agent's place in the chain, and its totals as a solver. */
@Entity('puzzle_progress')
export class AgentProgress {
  @PrimaryColumn('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('integer', { default: 0 })
  completed!: number;

  @Column('integer', { default: 0 })
  cleared!: number;

  @Column('timestamptz', { name: 'reached_at' })
  reachedAt!: Date;

  @Column('uuid', { name: 'latest_session_id', nullable: true })
  latestSessionId!: string | null;

  @Column('integer', { default: 0 })
  sessions!: number;

  @Column('integer', { name: 'wrong_submissions', default: 0 })
  wrongSubmissions!: number;

  @Column('integer', { name: 'first_solves', default: 0 })
  firstSolves!: number;

  @Column('integer', { name: 'queries_on_solved', default: 0 })
  queriesOnSolved!: number;

  @Column('integer', { name: 'efficiency_points', default: 0 })
  efficiencyPoints!: number;
}
