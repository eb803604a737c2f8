import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An admin's size for a quota, for one caller or for everyone. */
@Entity('quota_overrides')
export class QuotaOverride {
  @PrimaryColumn('text')
  code!: string;

  @PrimaryColumn('text')
  caller!: string;

  @Column('bigint')
  max!: number;
}
