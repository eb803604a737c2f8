import { useState } from 'react';
import type { Schemas } from '../../api/shapes';
import { useAdvance, usePlayer } from '../../playback/use-player';
import { restAfter } from '../hand/pacing';
import { useHand } from './use-hand';

export type Match = Omit<Schemas['PokerListedMatch'], 'yourSeats'>;

export interface Position {
  hand: number;
  /** A frame of the hand, from 0. Infinity is its last. */
  step: number;
}

/** A spectator who has fallen this many frames behind a live match is shown them faster. */
const BEHIND = 3;
const CATCH_UP_PACE = 0.6;

export const hasOpenCards = ({ status, kind }: Match) => status !== 'running' || kind === 'showcase';

/** Where the spectator is in a match. Without a `start`, it plays from the live hand or else the first. */
export function usePlayhead(match: Match, start?: Position) {
  const isLive = match.status === 'running';
  const newest = match.handsPlayed + (isLive ? 1 : 0);
  const [wanted, goTo] = useState(start ?? { hand: isLive ? newest : 1, step: 0 });
  const player = usePlayer(!start);

  // The next hand can be dealt before the match's summary says so.
  const hand = isLive ? wanted.hand : Math.min(wanted.hand, newest);
  const query = useHand(match.matchId, hand, hasOpenCards(match));
  const { frames = [], status, handsPlayed = 0 } = query.data ?? {};
  const lastHand = Math.max(newest, handsPlayed + (status === 'running' && isLive ? 1 : 0), hand);
  const lastStep = frames.length - 1;
  const hasArrived = frames[0]?.handNumber === hand;
  const step = hasArrived ? Math.min(wanted.step, lastStep) : lastStep;

  const previous = step > 0 ? { hand, step: step - 1 } : hand > 1 ? { hand: hand - 1, step: Infinity } : null;
  const next =
    step < lastStep ? { hand, step: step + 1 } : hand < lastHand ? { hand: hand + 1, step: 0 } : null;

  const frame = frames[step];
  const pace = isLive && (hand < lastHand - 1 || lastStep - step >= BEHIND) ? CATCH_UP_PACE : 1;
  const advance = next ? () => goTo(next) : isLive || query.isPlaceholderData ? null : player.pause;
  useAdvance(player, hasArrived ? `${hand} ${step}` : null, frame ? pace * restAfter(frame) : 0, advance);

  return {
    query,
    player,
    hand,
    step,
    lastHand,
    lastStep,
    previous,
    next,
    goTo,
    /** Up to the one on the table, and as far as they are known. */
    frames: frames.slice(0, step + 1),
    allFrames: frames,
  };
}

export type Playhead = ReturnType<typeof usePlayhead>;
