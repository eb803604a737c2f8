import { useEffect, useEffectEvent, useState } from 'react';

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
 * While the player plays, calls `advance` once the frame named by `key` has been shown for `restMs`.
 * A `key` of null holds the clock, as when the next frame has not arrived.
 */
export function useAdvance({ playing, speed }: Player, key: string | null, restMs: number, advance: () => void) {
  const onDue = useEffectEvent(advance);
  useEffect(() => {
    if (!playing || key === null) return undefined;
    const timer = setTimeout(() => onDue(), restMs / speed);
    return () => clearTimeout(timer);
  }, [playing, speed, key, restMs]);
}
