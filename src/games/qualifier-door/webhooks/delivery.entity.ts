import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PostResult } from './post-webhook.js';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed', 'expired'] as const;

/** A try is stored before it is made, so one that a crash cut short still counts. */
export interface Attempt {
  at: string;
  outcome: PostResult['outcome'] | 'unknown';
  detail: string | null;
  milliseconds: number | null;
}

/** One turn's push to one seat. Its body is not stored: it is the seat's envelope, for as long as that turn is open. */
@Entity('qualifier_deliveries')
export class QualifierDelivery {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  @Column('uuid', { name: 'match_id' })
  matchId!: string;

  @Column('smallint')
  contestant!: number;

  @Column('smallint')
  turn!: number;

  @Column('text')
  status!: (typeof DELIVERY_STATUSES)[number];

  @Column('json')
  attempts!: Attempt[];

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;
}
