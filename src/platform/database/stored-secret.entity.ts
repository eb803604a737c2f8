import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row behind `ServerSecret`. */
@Entity('server_secret')
export class StoredSecret {
  @PrimaryColumn('boolean', { name: 'only_row', default: true })
  onlyRow!: boolean;

  @Column('bytea')
  secret!: Buffer;
}
