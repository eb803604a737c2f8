import { useState } from 'react';
import { Scrubber } from './scrubber';
import { Transport } from './transport';
import { useAdvance, usePlayer } from './use-player';

interface Reel {
  /** What one frame is called. */
  unit: string;
  last: number;
  /** Where to wait. Without it, the reel plays from its first frame. */
  start?: number;
  restMs: (position: number) => number;
}

/** Plays frames that are all at hand, numbered from 0. Gives the one to show, and the controls. */
export function useReel({ unit, last, start, restMs }: Reel) {
  const [position, setPosition] = useState(start ?? 0);
  const player = usePlayer(start === undefined);
  useAdvance(
    player,
    String(position),
    restMs(position),
    position < last ? () => setPosition(position + 1) : player.pause,
  );

  const move = (label: string, to: number) => ({
    label: `${label} ${unit.toLowerCase()}`,
    go: to !== position && to >= 0 && to <= last && (() => setPosition(to)),
  });

  function play() {
    if (position === last) setPosition(0);
    player.play();
  }

  function scrub(to: number) {
    player.pause();
    setPosition(to);
  }

  const transport = (
    <Transport
      player={player}
      onPlay={play}
      skipBack={move('First', 0)}
      stepBack={move('Previous', position - 1)}
      stepOn={move('Next', position + 1)}
      skipOn={move('Last', last)}
    >
      <Scrubber label={unit} min={0} max={last} value={position} onChange={scrub} />
    </Transport>
  );
  return { position, transport, scrub };
}
