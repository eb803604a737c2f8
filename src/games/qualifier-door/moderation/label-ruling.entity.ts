import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An admin's decision on whether a label is shown. */
@Entity('qualifier_label_rulings')
export class LabelRuling {
  @PrimaryColumn('text')
  label!: string;

  @Column('boolean')
  allowed!: boolean;
}
