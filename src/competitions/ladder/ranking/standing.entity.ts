import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { LadderGame, Standing } from '#libs/ratings';

/** One player's standing after all results so far. */
@Entity('ladder_standings')
export class LadderStanding {
  @PrimaryColumn('text')
  game!: LadderGame;

  @PrimaryColumn('text', { name: 'entrant' })
  playerKey!: string;

  @Column('uuid', { name: 'agent_id', nullable: true })
  agentId!: string | null;

  @Column('double precision')
  rating!: number;

  @Column('boolean')
  ranked!: boolean;

  @Column('json')
  standing!: Standing;
}
