import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Notes } from '#libs/holdem-bots';

/** What a policy carries from match to match. It is read when one opens, and replaced when one ends. */
@Entity('poker_notes')
export class PokerNotes {
  @PrimaryColumn('text', { name: 'token_hash' })
  tokenHash!: string;

  @Column('json')
  notes!: Notes;

  @Column('timestamptz', { name: 'saved_at' })
  savedAt!: Date;
}
