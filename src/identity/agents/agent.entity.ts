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

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
