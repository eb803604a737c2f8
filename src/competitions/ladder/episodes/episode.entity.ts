import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LadderGame } from '#libs/ratings';

/** A stored format. */
export interface SeatedUpload {
  readonly agentId: string;
  readonly version: number;
  readonly seat: number;
}

/** A match of uploads, from its seating until its entries are freed. */
@Entity('ladder_episodes')
export class LadderEpisode {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @Column('text')
  game!: LadderGame;

  /** The run that plays it. */
  @Column('uuid', { name: 'run_id' })
  runId!: string;

  @Column('json')
  uploads!: SeatedUpload[];

  @Column('timestamptz', { name: 'started_at' })
  startedAt!: Date;
}
