import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { EntryMode, LadderGame } from '#libs/ratings';

@Entity('ladders')
export class Ladder {
  @PrimaryColumn('text')
  game!: LadderGame;

  /** The last of the game's results that has been rated. */
  @Column('bigint', { name: 'finish_number' })
  finishNumber!: number;

  /** The version of the rating method behind the stored standings. It never falls. */
  @Column('integer')
  method!: number;

  /** The entry mode under which the stored standings were computed. */
  @Column('text', { name: 'entry_mode' })
  entryMode!: EntryMode;

  /** When the method or the entry mode last changed. */
  @Column('timestamptz', { name: 'terms_changed_at' })
  termsChangedAt!: Date;

  /** Rises with every recomputation. */
  @Column('integer')
  revision!: number;
}

/** Whoever changes a game's results or standings holds this lock. */
export const lockLadder = (transaction: EntityManager, game: LadderGame): Promise<Ladder> =>
  transaction.findOneOrFail(Ladder, { where: { game }, lock: { mode: 'for_no_key_update' } });
