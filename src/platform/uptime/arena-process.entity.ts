import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A process that serves this database, or did until a moment ago. */
@Entity('arena_processes')
export class ArenaProcess {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('boolean', { name: 'uses_redis' })
  usesRedis!: boolean;

  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;
}
