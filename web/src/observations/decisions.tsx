import { DecisionList } from './decision-list';
import { ModelCalls } from './model-calls';
import { type EpisodeProps, isWorthReading, type Moment } from './moments';
import { SeatView } from './seat-view';

interface DecisionsProps extends EpisodeProps {
  numbered?: boolean;
  moments: readonly Moment[];
  position: number;
  onSeek: (step: number) => void;
}

/** The decisions of an episode, which come with their views and model calls. */
export function Decisions({ episode: { players }, moments, ...rest }: DecisionsProps) {
  return (
    <DecisionList
      {...rest}
      players={players}
      moments={moments.filter(isWorthReading)}
      empty="It ended before this player had a decision to make."
    >
      {({ calls, view, randomKey }) => (
        <>
          <ModelCalls calls={calls} />
          {view && <SeatView view={view} randomKey={randomKey} folded={calls.length > 0} />}
        </>
      )}
    </DecisionList>
  );
}
