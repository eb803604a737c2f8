import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RecordedPlay } from './live-match.js';

@Entity('qualifier_turns')
export class QualifierTurn {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @PrimaryColumn('smallint')
  turn!: number;

  @Column('json')
  plays!: RecordedPlay[];
}
