import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LadderGame, RatedSeat } from '#libs/ratings';

/** A rated match, in the one form that both games are rated from. */
@Entity('ladder_results')
export class LadderResult {
  @PrimaryColumn('text')
  game!: LadderGame;

  @PrimaryColumn('bigint', { name: 'finish_number' })
  finishNumber!: number;

  @Column('uuid', { name: 'match_id' })
  matchId!: string;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;

  @Column('json')
  seats!: RatedSeat[];

  @Column('uuid', { name: 'agent_ids', array: true })
  agentIds!: string[];

  @Column('text', { name: 'void_reason', nullable: true })
  voidReason!: string | null;

  /** The version of the layout of its JSON, which the database fills in. */
  @Column('smallint', { select: false })
  format?: number;
}
