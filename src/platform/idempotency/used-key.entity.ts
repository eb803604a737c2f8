import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An `Idempotency-Key` that has been seen, with what its request came to. */
@Entity('idempotency_keys')
export class UsedKey {
  @PrimaryColumn('bytea', { name: 'key_hash' })
  keyHash!: Buffer;

  @Column('bytea', { name: 'request_hash' })
  requestHash!: Buffer;

  /** Null while the request is under way. */
  @Column('json', { nullable: true })
  result!: object | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
