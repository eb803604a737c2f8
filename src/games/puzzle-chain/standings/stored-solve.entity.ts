import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One agent's solve of one level. */
@Entity('puzzle_solves')
export class StoredSolve {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('integer')
  position!: number;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('integer', { name: 'queries_used' })
  queriesUsed!: number;

  @Column('integer', { name: 'query_limit' })
  queryLimit!: number;

  @Column('boolean', { name: 'first_solve' })
  firstSolve!: boolean;

  @Column('timestamptz', { name: 'solved_at' })
  solvedAt!: Date;
}
