import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { StoredPerson } from '../people/stored-person.entity.js';

/** A signed-in browser. */
@Entity('browser_sessions')
export class BrowserSession {
  @PrimaryColumn('bytea', { name: 'token_hash' })
  tokenHash!: Buffer;

  @Column('uuid', { name: 'person_id' })
  personId!: string;

  @ManyToOne(() => StoredPerson, { nullable: false })
  @JoinColumn({ name: 'person_id' })
  person!: StoredPerson;

  @Column('text', { name: 'proven_email', nullable: true })
  provenEmail!: string | null;

  @Column('text', { name: 'verified_emails', array: true, default: () => `'{}'` })
  verifiedEmails!: string[];

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
