import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { LadderGame } from '#libs/ratings';

@Entity('ladders')
export class Ladder {
  @PrimaryColumn('text')
  game!: LadderGame;

  /** The game's last result that has been taken in. */
  @Column('bigint', { name: 'finish_number' })
  finishNumber!: number;

  /** The rating method and entry mode behind the stored standings. */
  @Column('text', { name: 'computed_under', nullable: true })
  computedUnder!: string | null;

  /** Rises with every recomputation. */
  @Column('integer')
  revision!: number;
}

/** Whoever changes a game's results or standings holds this lock. */
export const lockLadder = (transaction: EntityManager, game: LadderGame): Promise<Ladder> =>
  transaction.findOneOrFail(Ladder, { where: { game }, lock: { mode: 'for_no_key_update' } });
