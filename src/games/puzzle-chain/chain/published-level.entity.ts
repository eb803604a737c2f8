import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Level } from '#libs/puzzle-dsl';

/** Nothing but `disabled` ever changes. */
@Entity('puzzle_levels')
export class PublishedLevel {
  @PrimaryColumn('integer')
  position!: number;

  @Column('text', { name: 'level_id' })
  levelId!: string;

  @Column('text')
  fingerprint!: string;

  /** Of the package as it was sent or read, whatever the order of its keys. */
  @Column('bytea', { name: 'source_hash' })
  sourceHash!: Buffer;

  /** The nickname at publication, or a seed level's own label. */
  @Column('text')
  author!: string;

  /** Null for a seed level. */
  @Column('uuid', { name: 'author_agent_id', nullable: true })
  authorAgentId!: string | null;

  /** Private. Its `spec` field names the format. */
  @Column('json')
  package!: Level;

  /** Private. The pool of challenges, and each agent's draw from it, follow from this. */
  @Column('text')
  secret!: string;

  /**
   * The challenges for stored sessions that have no draw of their own. It is empty if the level has no such session.
   */
  @Column('json', { name: 'challenges' })
  sharedChallenges!: number[][];

  @Column('boolean')
  disabled!: boolean;

  @Column('timestamptz', { name: 'published_at' })
  publishedAt!: Date;
}
