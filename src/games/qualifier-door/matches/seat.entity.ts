import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Fault } from '#libs/game';
import type { HouseStyle, Placing } from '#libs/qualifier-kernel';
import type { CodeReport } from '../../../players/episode-matches.js';

/** A stored format. */
export interface CodeLogs {
  readonly logs: string[];
  readonly firstFaults: Fault[];
}

/** One seat of one match. Its result and conduct are written when it stops playing. */
@Entity('qualifier_seats')
export class QualifierSeat {
  @PrimaryColumn('uuid', { name: 'match_id' })
  matchId!: string;

  @PrimaryColumn('smallint')
  contestant!: number;

  @Column('uuid', { name: 'agent_id', nullable: true })
  agentId!: string | null;

  /** The agent's owner when it joined. */
  @Column('uuid', { name: 'owner_id', nullable: true })
  ownerId!: string | null;

  @Column('text', { name: 'house_style', nullable: true })
  houseStyle!: HouseStyle | null;

  /** The agent joined by itself, so the seat counts toward its quotas. */
  @Column('boolean', { name: 'from_lobby' })
  fromLobby!: boolean;

  @Column('text')
  label!: string;

  @Column('boolean', { name: 'label_allowed' })
  labelAllowed!: boolean;

  @Column('text', { name: 'webhook_url', nullable: true })
  webhookUrl!: string | null;

  @Column('timestamptz', { name: 'joined_at' })
  joinedAt!: Date;

  /** True from joining until the seat is eliminated or the match ends. */
  @Column('boolean')
  playing!: boolean;

  @Column('smallint', { nullable: true })
  place!: number | null;

  @Column('smallint', { name: 'eliminated_on_turn', nullable: true })
  eliminatedOnTurn!: number | null;

  @Column('text', { nullable: true })
  cause!: Placing['cause'];

  @Column('smallint')
  actions!: number;

  @Column('smallint', { name: 'missed_turns' })
  missedTurns!: number;

  @Column('smallint', { name: 'shape_rejections' })
  shapeRejections!: number;

  @Column('smallint', { name: 'rule_rejections' })
  ruleRejections!: number;

  @Column('integer', { name: 'total_response_ms' })
  totalResponseMs!: number;

  /**
   * This field and the next two are for code that played an episode. The ticket is a note from the match's opener about
   * who sat here.
   */
  @Column('text', { nullable: true })
  ticket!: string | null;

  @Column('json', { name: 'code_report', nullable: true })
  codeReport!: CodeReport | null;

  /** For the seat's agent alone. */
  @Column('json', { name: 'code_logs', nullable: true, select: false })
  codeLogs!: CodeLogs | null;
}

export const publicLabelOf = ({ label, labelAllowed }: QualifierSeat) => (labelAllowed ? label : null);
