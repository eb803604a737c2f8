import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ObservationView } from './observation-view';
import { partsOf } from './parts';
import { PlayerView } from './player-view';
import { RankingView } from './ranking-view';
import { type ReportSource, SourceContext } from './source';

interface ReportProps {
  source: ReportSource;
  eyebrow: ReactNode;
  /** Closes each ranking's page. */
  children: ReactNode;
}

/** A finished tournament. The query of the address says which ranking, player or observation is shown. */
export function Report({ source, eyebrow, children }: ReportProps) {
  const [search] = useSearchParams();
  const parts = partsOf(source.results);
  const part = parts.find(({ id }) => id === search.get('game')) ?? parts[0]!;
  const standing = part.ranking.standings.find(({ player }) => player === search.get('player'));
  const number = Number(search.get('number'));

  function view() {
    if (!standing) {
      return (
        <RankingView key={part.id} part={part} eyebrow={eyebrow}>
          {children}
        </RankingView>
      );
    }
    const { player } = standing;
    if (!part.game || !number) return <PlayerView key={search.toString()} part={part} standing={standing} />;
    const place = { game: part.game, player, opponent: search.get('opponent'), number };
    return <ObservationView key={search.toString()} game={part.game} place={place} />;
  }

  return <SourceContext value={source}>{view()}</SourceContext>;
}
