import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('agent_keys')
export class AgentKey {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('bytea', { name: 'key_hash' })
  keyHash!: Buffer;

  /** Enough of the key to tell it from the agent's others, and too little to use. */
  @Column('text')
  prefix!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'revoked_at', nullable: true })
  revokedAt!: Date | null;
}
