import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Someone who owns agents or signs in. */
@Entity('people')
export class StoredPerson {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  name!: string | null;

  /** The address without its tag, so that aliases count as one owner. */
  @Column('text', { nullable: true })
  mailbox!: string | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
