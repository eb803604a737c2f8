import { gunzipSync, strFromU8, strToU8 } from 'fflate';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace, TournamentResults } from '#libs/tournament';
import { observationKey, type Packed, type ReportData } from '../../../libs/tournament/report-format';
import type { ReportSource } from '../report/source';

const unpack = (packed: Packed, reviver?: Parameters<JSON['parse']>[1]): unknown =>
  JSON.parse(strFromU8(gunzipSync(strToU8(atob(packed), true))), reviver);

export function sourceOf(data: ReportData): ReportSource {
  const results = unpack(data.results) as TournamentResults;
  const find = (place: ObservationPlace) => data.observations[observationKey(results.players, place)];

  function withPrompts(this: { role?: string }, field: string, value: unknown) {
    return field === 'content' && this.role === 'system'
      ? unpack(data.systemPrompts[value as number]!)
      : value;
  }

  return {
    id: 'file',
    results,
    holds: (place) => find(place) !== undefined,
    load: (place) => Promise.resolve(unpack(find(place)!, withPrompts) as ShownObservation),
  };
}
