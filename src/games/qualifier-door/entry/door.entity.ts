import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Whether new entries are taken. */
@Entity('qualifier_door')
export class QualifierDoor {
  @PrimaryColumn('boolean', { name: 'only_row', default: true })
  onlyRow!: boolean;

  @Column('boolean')
  open!: boolean;
}
