import { Column, Entity, PrimaryColumn } from 'typeorm';

/** When any API pod last showed that it was up. */
@Entity('api_heartbeat')
export class LastHeartbeat {
  @PrimaryColumn('boolean', { name: 'only_row', default: true })
  onlyRow!: boolean;

  @Column('timestamptz', { name: 'beat_at' })
  beatAt!: Date;
}
