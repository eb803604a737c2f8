import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What is too large for the rows that a move reads, and the index from an agent to its seats. */
@Entity('poker_seats')
export class PokerSeat {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @PrimaryColumn('smallint')
  seat!: number;

  @Column('uuid', { name: 'agent_id', nullable: true })
  agentId!: string | null;

  @Column('text', { nullable: true })
  source!: string | null;

  @Column('json', { name: 'hosted_state', nullable: true })
  hostedState!: object | null;

  /** The variables of the seat's code, while the match runs. */
  @Column('bytea', { nullable: true })
  heap!: Buffer | null;
}
