import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An account at Google or GitHub, and the person whom it signs in. */
@Entity('provider_accounts')
export class LinkedAccount {
  @PrimaryColumn('text')
  provider!: string;

  @PrimaryColumn('text')
  subject!: string;

  @Column('uuid', { name: 'person_id' })
  personId!: string;
}
