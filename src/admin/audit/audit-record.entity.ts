import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One call to an admin route. */
@Entity('audit_log')
export class AuditRecord {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('timestamptz', { default: () => 'now()' })
  at!: Date;

  @Column('text')
  actor!: string;

  @Column('text')
  address!: string;

  @Column('text')
  action!: string;

  @Column('text')
  method!: string;

  @Column('text')
  route!: string;

  /** JSON kept as text, since jsonb refuses some of what a query string can hold. */
  @Column('text')
  input!: string;

  @Column('text')
  outcome!: string;
}
