import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One model call of a run or of a live match. It is deleted with its run or match. */
@Entity('model_calls')
export class StoredCall {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('uuid', { name: 'run_id', nullable: true })
  runId!: string | null;

  @Column('uuid', { name: 'match_id', nullable: true })
  matchId!: string | null;

  /** The run's block, or the match's seat. */
  @Column('integer')
  part!: number;

  @Column('text', { nullable: true })
  key!: string | null;

  /** Its line of the transcript, as JSON. */
  @Column('text')
  line!: string;
}
