import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How often an agent has changed its signing secret. */
@Entity('qualifier_webhook_secrets')
export class SecretRotations {
  @PrimaryColumn('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('integer')
  rotations!: number;
}
