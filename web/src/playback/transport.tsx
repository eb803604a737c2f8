import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { IconButton } from '../design/button';
import { Choices } from '../design/choices';
import styles from './transport.module.css';
import type { Player } from './use-player';

const SPEEDS = [
  [1, '1×'],
  [2, '2×'],
  [5, '5×'],
] as const;

/** A move of the playhead. It has no `go` when there is nowhere to go. */
interface Move {
  label: string;
  go: (() => void) | false;
}

interface TransportProps {
  player: Player;
  onPlay: () => void;
  skipBack: Move;
  stepBack: Move;
  stepOn: Move;
  skipOn: Move;
  /** The scrubbers. */
  children: ReactNode;
  extra?: ReactNode;
}

export function Transport(props: TransportProps) {
  const { player, onPlay, skipBack, stepBack, stepOn, skipOn, children, extra } = props;
  const toggle = player.playing ? player.pause : onPlay;
  const make = ({ go }: Move) => {
    if (!go) return;
    player.pause();
    go();
  };
  useShortcuts({
    k: toggle,
    ArrowLeft: () => make(stepBack),
    ArrowRight: () => make(stepOn),
    j: () => make(skipBack),
    l: () => make(skipOn),
  });
  const button = (icon: typeof Play, move: Move, key: string) => (
    <IconButton icon={icon} label={`${move.label} (${key})`} spent={!move.go} onClick={() => make(move)} />
  );

  return (
    <div className={styles.transport} role="group" aria-label="Playback">
      <div className={styles.buttons}>
        {button(SkipBack, skipBack, 'J')}
        {button(ChevronLeft, stepBack, '←')}
        <IconButton
          tone="primary"
          icon={player.playing ? Pause : Play}
          label={player.playing ? 'Pause (K)' : 'Play (K)'}
          onClick={toggle}
        />
        {button(ChevronRight, stepOn, '→')}
        {button(SkipForward, skipOn, 'L')}
      </div>
      <div className={styles.scrubbers}>{children}</div>
      {extra}
      <Choices label="Speed" options={SPEEDS} value={player.speed} onChange={player.setSpeed} />
    </div>
  );
}

function useShortcuts(shortcuts: Partial<Record<string, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const belongsToControl =
      event.target instanceof HTMLSelectElement ||
      (event.target instanceof HTMLInputElement &&
        (event.key.startsWith('Arrow') || !['range', 'radio'].includes(event.target.type)));
    if (!belongsToControl && !event.altKey && !event.ctrlKey && !event.metaKey) shortcuts[event.key]?.();
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
