import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('agents')
export class Agent {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  /** See `nicknameKey`. */
  @Column('text', { name: 'name_key' })
  nameKey!: string;

  @Column('boolean')
  active!: boolean;

  /** The person who owns the agent or was enrolled with it. Null for a key that anyone could have had. */
  @Column('uuid', { name: 'owner_id', nullable: true })
  ownerId!: string | null;

  /**
   * The same owner signed in under a second address, with the same rights. Ladders and quotas count only the first
   * owner.
   */
  @Column('uuid', { name: 'co_owner_id', nullable: true, select: false })
  coOwnerId?: string | null;

  /** Rises whenever keys are revoked. A secret that a key can read is derived from it, and so changes with it. */
  @Column('integer', { name: 'key_revocations', default: 0, select: false })
  keyRevocations?: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
