import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { MatchKind, MatchSetup } from '../match/setup.js';
import type { MatchStatus } from '../match/state.js';

/** Written when a match opens and when it ends. What changes in between is in `poker_tables`. */
@Entity('poker_matches')
export class PokerMatch {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: MatchKind;

  @Column('text')
  status!: MatchStatus;

  @Column('text', { nullable: true })
  creator!: string | null;

  @Column('json')
  setup!: MatchSetup;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'ended_at', nullable: true })
  endedAt!: Date | null;
}
