import { createContext, use } from 'react';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace, TournamentResults } from '#libs/tournament';

/** Where a report gets its data: from its own file, or from the arena. */
export interface ReportSource {
  /** Tells this tournament's observations from another's in the cache. */
  id: string;
  results: TournamentResults;
  load: (place: ObservationPlace) => Promise<ShownObservation>;
  /** Only a file has this. The arena can show every observation. */
  holds?: (place: ObservationPlace) => boolean;
}

export const SourceContext = createContext<ReportSource | null>(null);

export const useSource = () => use(SourceContext)!;

/** The address of a view of the report, such as a game's or a player's. */
export function addressOf(view: { game: string } & Partial<ObservationPlace>): string {
  const given = Object.entries(view).filter(([, value]) => value !== null);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}
