import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace } from './meetings.js';
import type { Ranking } from './ranking.js';
import { observationKey, type Packed, type ReportData } from './report-format.js';
import type { TournamentResults } from './results.js';

export type ShowObservation = (place: ObservationPlace) => Promise<ShownObservation>;

/** The most pairs that a report shows in one ranking. It is enough for every pair of 100 players. */
const MOST_PAIRS = 5000;
const LONGEST_ERROR = 4000;
const ERROR_FIELDS = ['message', 'traceback', 'cause', 'notLoaded'];
/** Each is played through the rules again, so these two limit the time that a report takes. */
const MOST_OBSERVATIONS = 600;
const MOST_THAT_DO_NOT_FIT = 10;

const pack = async (json: string): Promise<Packed> => (await promisify(gzip)(json)).toString('base64');

/** As JSON, what this gives takes at most `room` bytes. The results get up to half of them. */
export async function packReport(
  results: TournamentResults,
  show: ShowObservation,
  { budgetBytes, room }: { budgetBytes: number; room: number },
): Promise<ReportData> {
  const places = linkedObservations(results);
  const observations: Record<string, Packed> = {};
  const systemPrompts: Packed[] = [];
  const packedResults = await packResults(results, room / 2);
  const data = { budgetBytes, results: packedResults, observations, systemPrompts, linked: places.size };

  let left = room - JSON.stringify(data).length;
  let known: readonly string[] = [];
  let misfits = 0;
  for (const [key, place] of [...places].slice(0, MOST_OBSERVATIONS)) {
    const { json, prompts } = withSharedPrompts(await show(place), known);
    const added = await Promise.all(prompts.slice(known.length).map((text) => pack(JSON.stringify(text))));
    const observation = await pack(json);
    const size = JSON.stringify([key, observation, added]).length;
    if (size <= left) {
      left -= size;
      known = prompts;
      observations[key] = observation;
      systemPrompts.push(...added);
    } else if (++misfits === MOST_THAT_DO_NOT_FIT) break;
  }
  return data;
}

/**
 * Lists the observations that the standings link to, most useful first. Every player gets one of each kind before any
 * gets a second.
 */
function linkedObservations({ games, players }: TournamentResults): Map<string, ObservationPlace> {
  const links = Object.entries(games).flatMap(([game, { standings }]) =>
    standings.flatMap(({ player, rank, faulty, worst, best }) =>
      [faulty, worst, best].flatMap((ofKind, kind) =>
        ofKind.map(({ opponent, number }, nth) => ({
          ...{ nth, kind, rank },
          place: { game, player, opponent, number },
        })),
      ),
    ),
  );
  links.sort((one, other) => one.nth - other.nth || one.kind - other.kind || one.rank - other.rank);
  return new Map(links.map(({ place }) => [observationKey(players, place), place]));
}

function withSharedPrompts(shown: ShownObservation, known: readonly string[]) {
  const prompts = [...known];
  const indexOf = (text: string) => (prompts.includes(text) ? prompts.indexOf(text) : prompts.push(text) - 1);
  const json = JSON.stringify(shown, function (this: { role?: string }, field, value: unknown) {
    return field === 'content' && this.role === 'system' ? indexOf(value as string) : value;
  });
  return { json, prompts };
}

/** Halves the pairs and the length of error messages until the results fit. The standings are always whole. */
async function packResults(results: TournamentResults, room: number): Promise<Packed> {
  for (let share = 1; ; share /= 2) {
    const [mostPairs, longest] = [Math.floor(MOST_PAIRS * share), Math.floor(LONGEST_ERROR * share)];
    const json = JSON.stringify(results, function (this: Ranking, field, value: unknown) {
      if (field === 'pairs') return nearestPairs(this, mostPairs);
      const isLong = typeof value === 'string' && value.length > longest && ERROR_FIELDS.includes(field);
      return isLong ? `${value.slice(0, longest).toWellFormed()}… (cut short)` : value;
    });
    const packed = await pack(json);
    if (packed.length <= room || mostPairs === 0) return packed;
  }
}

/** Keeps the pairs that are closest in the standings, since a reader can guess the verdicts of the others. */
function nearestPairs({ standings, pairs }: Ranking, most: number): Ranking['pairs'] {
  if (pairs.length <= most) return pairs;
  const places = new Map(standings.map(({ player }, place) => [player, place]));
  const reach = Math.floor(most / standings.length);
  return pairs.filter(({ a, b }) => places.get(b)! - places.get(a)! <= reach);
}
