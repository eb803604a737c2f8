import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace } from './meetings.js';
import type { TournamentResults } from './results.js';

/** What `report.html` holds. */
export interface ReportData {
  readonly results: TournamentResults;
  readonly observations: readonly (ObservationPlace & { readonly shown: ShownObservation })[];
}

/** One page that needs no server. `show` gives any observation of the tournament. */
export async function buildReport(
  results: TournamentResults,
  show: (place: ObservationPlace) => Promise<ShownObservation>,
): Promise<string> {
  void show;
  return Promise.resolve(`<!doctype html><title>${results.format}</title>`);
}
