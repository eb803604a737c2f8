import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What one agent has published. */
@Entity('puzzle_authors')
export class AuthorTotals {
  @PrimaryColumn('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('integer')
  levels!: number;

  @Column('integer', { name: 'last_position' })
  lastPosition!: number;
}
