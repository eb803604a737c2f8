import { useMemo, useState } from 'react';
import type { Schemas } from '../api/shapes';
import { useReel } from '../playback/use-reel';
import type { PlayedMatch } from '../qualifier/names';
import { actionInWords } from '../qualifier/replay/deeds';
import { restAfterTurn, Scene } from '../qualifier/replay/scene';
import { Decisions } from './decisions';
import { type EpisodeProps, type Moment, openingStep, type ShownEpisode } from './moments';

type Action = Schemas['QualifierAction'] & { say?: string; diary?: string };

/** Every contestant that stands decides once in each turn, so a seat's nth decision is that of turn n. */
function readEpisode({ players, decisions, replay }: ShownEpisode) {
  const { frames, placings } = replay as Pick<PlayedMatch, 'frames' | 'placings'>;
  const turns = frames
    .slice(1)
    .map((_, index): PlayedMatch['turns'][number] => ({ turn: index + 1, plays: [] }));
  const made = players.map(() => 0);
  const moments = decisions.map((decision): Moment => {
    const { seat, fault } = decision;
    const action = decision.action as Action;
    const turn = ++made[seat]!;
    turns[turn - 1]!.plays.push({
      ...{ contestant: seat + 1, action, say: action.say ?? null, diary: action.diary ?? null },
      ...{ withheld: [], muted: false, missed: fault !== null, forfeit: false },
      calls: decision.calls,
    });
    return { ...decision, step: turn, when: `Turn ${turn}`, what: actionInWords(action) };
  });
  const seats = players.map((label, seat) => ({ contestant: seat + 1, label, house_style: null }));
  return { match: { frames, placings, seats, turns }, moments };
}

export function QualifierEpisode({ episode, seat }: EpisodeProps) {
  const { match, moments } = useMemo(() => readEpisode(episode), [episode]);
  const [followed, setFollowed] = useState<number | null>(null);
  const { position, transport, scrub } = useReel({
    unit: 'Turn',
    last: match.frames.length - 1,
    start: openingStep(moments, seat),
    restMs: (turn) => restAfterTurn(match.frames[turn]!),
  });
  return (
    <>
      <Scene
        replay={match}
        turn={position}
        transport={transport}
        followed={followed}
        onFollow={setFollowed}
      />
      <Decisions {...{ episode, seat, moments, position }} numbered onSeek={scrub} />
    </>
  );
}
