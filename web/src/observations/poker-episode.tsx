import type { PokerFrame } from '../api/shapes';
import { Panel } from '../design/panel';
import { Stage } from '../playback/stage';
import { useReel } from '../playback/use-reel';
import { HandLog } from '../poker/hand/hand-log';
import { movesIn } from '../poker/hand/moves';
import { restAfter } from '../poker/hand/pacing';
import { PokerTable } from '../poker/table/poker-table';
import { Decisions } from './decisions';
import { type EpisodeProps, type Moment, openingStep } from './moments';

export function PokerEpisode({ episode, seat }: EpisodeProps) {
  const { frames } = episode.replay as { frames: PokerFrame[] };
  const moves = movesIn(frames);
  const moments = episode.decisions.map((decision, index): Moment => ({ ...decision, ...moves[index]! }));
  const { position, transport, scrub } = useReel({
    unit: 'Step',
    last: frames.length - 1,
    start: openingStep(moments, seat),
    restMs: (step) => restAfter(frames[step]!),
  });
  const shown = frames.slice(0, position + 1);
  return (
    <>
      <Stage
        side={
          <Panel title="The hand" flush>
            <HandLog frames={shown} decisions={moments} />
          </Panel>
        }
      >
        <PokerTable frames={shown} nearest={seat} />
        {transport}
      </Stage>
      <Decisions {...{ episode, seat, moments, position }} onSeek={scrub} />
    </>
  );
}
