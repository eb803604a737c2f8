import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A visit to a provider that has not yet come back. */
@Entity('oauth_attempts')
export class OAuthAttempt {
  @PrimaryColumn('bytea', { name: 'state_hash' })
  stateHash!: Buffer;

  @Column('bytea', { name: 'browser_hash' })
  browserHash!: Buffer;

  @Column('text')
  provider!: string;

  @Column('text', { name: 'next_page' })
  nextPage!: string;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
