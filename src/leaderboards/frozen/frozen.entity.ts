import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FinalTables } from './frozen.dto.js';

@Entity('frozen_standings')
export class Frozen {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  title!: string;

  @Column('timestamptz', { name: 'frozen_at' })
  frozenAt!: Date;

  @Column('json')
  tables!: FinalTables;

  /** The version of the layout of its JSON, which the database fills in. */
  @Column('smallint', { select: false })
  format?: number;
}
