import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import type { CodeSpec } from '#libs/players';
import type { LadderGame } from '#libs/ratings';
import type { LadderPause } from './entries.dto.js';

/** Uploads count from 1. */
export const REMOTE = 0;

/** An agent's way into a game's rated play: one version of its code, or its remote seat in poker. */
@Entity('ladder_entries')
export class Entry {
  @PrimaryColumn('text')
  game!: LadderGame;

  @PrimaryColumn('uuid', { name: 'agent_id' })
  agentId!: string;

  @PrimaryColumn('integer')
  version!: number;

  @Column('json', { nullable: true, select: false })
  code!: CodeSpec | null;

  @Column('text', { name: 'source_sha256', nullable: true })
  sourceSha256!: string | null;

  /** Whether it wants a further match. A remote seat is never `settled` or `retired`, and an upload never `idle`. */
  @Column('text')
  status!: 'waiting' | 'idle' | 'paused' | 'settled' | 'retired';

  /** When a waiting entry should be seated. */
  @Column('timestamptz', { name: 'due_at' })
  dueAt!: Date;

  /** The matches that count towards its rating. */
  @Column('integer')
  matches!: number;

  /** How many of those it shared with another agent while entry was open. */
  @Column('integer', { name: 'shared_matches' })
  sharedMatches!: number;

  /** Set from when it is seated until the result is rated. If it is in two matches, this is the later one. */
  @Column('uuid', { name: 'match_id', nullable: true })
  matchId!: string | null;

  @Column('smallint', { nullable: true })
  seat!: number | null;

  @Column('json', { name: 'last_pause', nullable: true })
  lastPause!: LadderPause | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

export type EntryKey = Pick<Entry, 'game' | 'agentId' | 'version'>;

export const keyOfEntry = ({ game, agentId, version }: EntryKey): EntryKey => ({ game, agentId, version });

export const newEntry = (key: EntryKey): Entry => ({
  ...key,
  code: null,
  sourceSha256: null,
  status: 'waiting',
  dueAt: new Date(),
  matches: 0,
  sharedMatches: 0,
  matchId: null,
  seat: null,
  lastPause: null,
  createdAt: new Date(),
});

/** Whoever changes an entry holds this lock, so that no entry is seated twice over. */
export async function lockEntries(transaction: EntityManager): Promise<void> {
  await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('ladder entries'))`);
}
