import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A period in which no API pod was up. */
@Entity('outages')
export class Outage {
  @PrimaryColumn('timestamptz', { name: 'ended_at' })
  endedAt!: Date;

  @Column('timestamptz', { name: 'began_at' })
  beganAt!: Date;
}
