import { Scrubber } from '../../playback/scrubber';
import { Transport } from '../../playback/transport';
import type { Playhead, Position } from './use-playhead';
import { Button } from '../../design/button';

export function MatchTransport({ playhead, isLive }: { playhead: Playhead; isLive: boolean }) {
  const { player, hand, step, lastHand, lastStep, previous, next, goTo } = playhead;
  const move = (label: string, to: Position | null) => ({ label, go: to !== null && (() => goTo(to)) });

  function playFrom(start: Position | null) {
    if (start) goTo(start);
    player.play();
  }

  function scrub(to: Position) {
    player.pause();
    goTo(to);
  }

  const isFollowing = player.playing && hand >= lastHand - 1;
  return (
    <Transport
      player={player}
      onPlay={() => playFrom(next || isLive ? null : { hand: 1, step: 0 })}
      skipBack={move('Previous hand', hand > 1 ? { hand: hand - 1, step: 0 } : null)}
      stepBack={move('Previous step', previous)}
      stepOn={move('Next step', next)}
      skipOn={move('Next hand', hand < lastHand ? { hand: hand + 1, step: 0 } : null)}
      extra={
        isLive &&
        !isFollowing && (
          <Button size="small" onClick={() => playFrom({ hand: lastHand, step: 0 })}>
            Go live
          </Button>
        )
      }
    >
      <Scrubber
        label="Hand"
        min={1}
        max={lastHand}
        value={hand}
        onChange={(to) => scrub({ hand: to, step: 0 })}
      />
      <Scrubber
        label="Step"
        min={0}
        max={Math.max(0, lastStep)}
        value={Math.max(0, step)}
        onChange={(to) => scrub({ hand, step: to })}
      />
    </Transport>
  );
}
