import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Checkpoint } from '../match/finished-hands.js';

/** Finished hands of a match that were stored together. */
@Entity('poker_hands')
export class PokerHands {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @Column('integer', { name: 'first_hand' })
  firstHand!: number;

  @PrimaryColumn('integer', { name: 'last_hand' })
  lastHand!: number;

  @Column('text')
  hands!: string;

  @Column('json', { nullable: true })
  checkpoint!: Checkpoint | null;
}
