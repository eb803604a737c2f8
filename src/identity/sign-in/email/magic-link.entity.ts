import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A sign-in link that has been mailed and not yet used. */
@Entity('magic_links')
export class MagicLink {
  @PrimaryColumn('bytea', { name: 'token_hash' })
  tokenHash!: Buffer;

  @Column('text')
  email!: string;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
