import { explain } from '../../api/refusal';
import { OneFieldForm } from '../../design/one-field-form';
import { Problem } from '../../design/states';
import { DecisionList } from '../../observations/decision-list';
import { ModelCalls } from '../../observations/model-calls';
import { SeatView } from '../../observations/seat-view';
import type { MatchDecisions } from './use-decisions';
import type { Match, Playhead } from './use-playhead';

interface HandDecisionsProps {
  match: Match;
  playhead: Playhead;
  decisions: MatchDecisions;
}

export function HandDecisions({
  match: { seats },
  playhead,
  decisions: { moments, query, unlock },
}: HandDecisionsProps) {
  function seek(step: number) {
    playhead.player.pause();
    playhead.goTo({ hand: playhead.hand, step });
  }

  return (
    <DecisionList
      players={seats.map(({ name }) => name)}
      moments={moments}
      position={playhead.step}
      onSeek={seek}
      empty="Nobody has made a decision in this hand."
    >
      {({ seat, view, randomKey, calls }) => {
        const { kind, report } = seats[seat]!;
        const hasReasoning = kind === 'llm' || Boolean(report?.model.calls);
        const locked =
          view === null ? 'what it was shown' : hasReasoning && calls === null && "its model's reasoning";
        return (
          <>
            <ModelCalls calls={calls ?? []} />
            {view && <SeatView view={view} randomKey={randomKey} folded />}
            {query.error && <Problem>{explain(query.error)}</Problem>}
            {locked && !query.isLoading && !query.error && (
              <OneFieldForm
                label={`Give this seat's key to see ${locked}`}
                type="password"
                submit="Open"
                progress={unlock}
                onSubmit={(key, clear) => unlock.mutate(key, { onSuccess: clear })}
              />
            )}
          </>
        );
      }}
    </DecisionList>
  );
}
