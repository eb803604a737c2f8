import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SessionStatus } from './session.js';

/** How a `Session` is stored. */
@Entity('puzzle_sessions')
export class PuzzleSession {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('integer')
  position!: number;

  /** Which of its level's `ActivityShard` rows counts it. */
  @Column('smallint')
  shard!: number;

  @Column('text', { default: 'active' })
  status!: SessionStatus;

  @Column('integer', { name: 'query_limit' })
  queryLimit!: number;

  @Column('boolean', { name: 'own_challenges', default: false })
  ownChallenges!: boolean;

  @Column('text', { array: true, default: '{}' })
  asked!: string[];

  @Column('integer', { name: 'earlier_queries' })
  earlierQueries!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}
