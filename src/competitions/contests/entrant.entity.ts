import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ListedPerson } from '#libs/contest';
import type { Contest } from './contest.entity.js';

/** One row of a class list. Only its public name is ever shown to the public. */
@Entity('contest_entrants')
export class Entrant implements ListedPerson {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('uuid', { name: 'contest_id' })
  contestId!: string;

  /** Its keys and its owner act for the entrant. */
  @Column('uuid', { name: 'agent_id' })
  agentId!: string;

  /** In the order of enrolment, from 1. */
  @Column('integer')
  position!: number;

  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  number!: string | null;

  @Column('json')
  cells!: Record<string, string>;

  @Column('text', { name: 'public_name' })
  publicName!: string;

  /** See `nicknameKey`. */
  @Column('text', { name: 'public_name_key' })
  publicNameKey!: string;

  @Column('timestamptz', { nullable: true })
  extension!: Date | null;

  /** The organiser's reason. */
  @Column('text', { nullable: true })
  disqualified!: string | null;

  @Column('timestamptz', { name: 'invited_at', nullable: true })
  invitedAt!: Date | null;
}

/** Publishing ends an extension that the final did not wait for, since the seed is then known. */
export function deadlineFor({ extension }: Entrant, { deadline, closesAt, publishedAt }: Contest): Date {
  const own = extension && extension > deadline ? extension : deadline;
  return publishedAt && own > closesAt ? closesAt : own;
}
