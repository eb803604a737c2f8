import { drawChallenges, type Items } from '#libs/puzzle-dsl';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { PlayableLevel } from '../chain/playable-levels.js';

export const SESSION_STATUSES = ['active', 'solved', 'failed', 'expired'] as const;
export type SessionStatus = (typeof SESSION_STATUSES)[number];

/** One agent's attempt at one level. */
export interface Session {
  id: string;
  agentId: string;
  position: number;
  status: SessionStatus;
  queryLimit: number;
  /** False for a session that was stored with the challenges that its level had for everyone. */
  ownChallenges: boolean;
  /** The inputs that were charged for, in order, each as its `inputKey`. */
  asked: string[];
  /** Charged in the agent's earlier sessions on this level. */
  earlierQueries: number;
  createdAt: Date;
  expiresAt: Date;
  endedAt: Date | null;
}

export const challengesOf = ({ agentId, ownChallenges }: Session, level: PlayableLevel): Items[] =>
  ownChallenges ? drawChallenges(level.pool, agentId) : level.sharedChallenges;

export const inputKey = (input: Items): string => input.join();

export const inputOf = (key: string): Items => (key === '' ? [] : key.split(',').map(Number));

/** A session is over when its time is up, whether or not a worker has stored that yet. */
export function asOf(now: Date, session: Session): Session {
  const isOverdue = session.status === 'active' && session.expiresAt <= now;
  return isOverdue ? { ...session, status: 'expired', endedAt: session.expiresAt } : session;
}

export function requireActive({ status }: Session): void {
  if (status === 'active') return;
  const remedy = 'POST /api/sessions opens a new one.';
  if (status === 'expired') {
    const causes = 'its time ran out, a newer session replaced it, or its level was disabled';
    throw new Refusal('gone', 'SESSION_EXPIRED', `This session has expired: ${causes}. ${remedy}`);
  }
  const message = `This session has had its one submission, and is ${status}. ${remedy}`;
  throw new Refusal('conflict', 'SESSION_FINISHED', message, { details: { status } });
}
