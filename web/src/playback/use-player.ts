import { useEffect, useEffectEvent, useRef, useState } from 'react';

export interface Player {
  playing: boolean;
  speed: number;
  play: () => void;
  pause: () => void;
  setSpeed: (speed: number) => void;
}

export function usePlayer(playsAtOnce: boolean): Player {
  const [playing, setPlaying] = useState(playsAtOnce);
  const [speed, setSpeed] = useState(1);
  return { playing, speed, setSpeed, play: () => setPlaying(true), pause: () => setPlaying(false) };
}

/**
 * While the player plays, calls `advance` once the frame named by `key` has been shown for `restMs`. A frame that
 * is still loading has no key. A live frame has no `advance` until the next arrives, and its wait counts as rest.
 */
export function useAdvance(
  { playing, speed }: Player,
  key: string | null,
  restMs: number,
  advance: (() => void) | null,
): void {
  const shownAt = useRef(0);
  useEffect(() => {
    shownAt.current = performance.now();
  }, [key]);

  const isReady = playing && key !== null && advance !== null;
  const onDue = useEffectEvent(() => advance?.());
  useEffect(() => {
    if (!isReady) return undefined;
    const timer = setTimeout(() => onDue(), shownAt.current + restMs / speed - performance.now());
    return () => clearTimeout(timer);
  }, [isReady, key, restMs, speed]);
}
