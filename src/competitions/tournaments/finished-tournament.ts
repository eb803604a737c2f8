import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { episodesLine, type ShownObservation } from '#libs/blocks';
import {
  buildReport,
  isBlockOf,
  namesOf,
  type ObservationPlace,
  observationsCsv,
  standingsCsv,
  TOURNAMENT_FILES,
  type TournamentFile,
  type TournamentPlan,
  type TournamentResults,
} from '#libs/tournament';
import { Refusal } from '../../platform/errors/refusal.js';
import type { PlayedRow, RunReader } from '../runs/run-reader.js';

/** All that a finished tournament's files are made from. */
export interface FinishedTournament {
  readonly results: TournamentResults;
  blocks(options?: { withRecords: boolean }): AsyncIterable<PlayedRow>;
  observations(): Promise<(place: ObservationPlace) => Promise<ShownObservation>>;
}

/** For the OpenAPI document. */
export const ANY_FILE = Object.fromEntries(
  Object.values(TOURNAMENT_FILES).map((type) => [type.split(';')[0]!, { schema: {} }]),
);

/** Throws a `Refusal` unless the name is among these. */
export function requireFile<File extends string>(name: string, files: readonly File[]): File {
  const file = files.find((each) => each === name);
  if (!file) throw new Refusal('not-found', 'FILE_NOT_FOUND', `The files are ${files.join(', ')}.`);
  return file;
}

export const attachment = (name: string, type: string, content: Readable | Uint8Array): StreamableFile =>
  new StreamableFile(content as Readable, { type, disposition: `attachment; filename="${name}"` });

const streamOf = (parts: Iterable<string> | AsyncIterable<string>) =>
  Readable.from(parts, { objectMode: false });

/** The files that the command writes, made from what the workers stored. */
export async function fileOf(
  tournament: FinishedTournament,
  file: Exclude<TournamentFile, 'transcripts.jsonl'>,
): Promise<Readable> {
  const { results } = tournament;
  switch (file) {
    case 'results.json':
      return streamOf([`${JSON.stringify(results, null, 2)}\n`]);
    case 'standings.csv':
      return streamOf([standingsCsv(results)]);
    case 'observations.csv':
      return streamOf(observationsCsv(results, () => tournament.blocks()));
    case 'episodes.jsonl':
      return streamOf(episodesOf(tournament));
    case 'report.html':
      return streamOf([await buildReport(results, await tournament.observations())]);
  }
}

async function* episodesOf(tournament: FinishedTournament): AsyncGenerator<string> {
  for await (const { name, summary, records } of tournament.blocks({ withRecords: true })) {
    yield `${JSON.stringify(episodesLine(name, { summary, records: records! }))}\n`;
  }
}

/** Gives a function that shows any observation of a finished run. */
export async function observationsOf(
  reader: RunReader,
  { id, plan }: { id: string; plan: TournamentPlan },
): Promise<(place: ObservationPlace) => Promise<ShownObservation>> {
  const show = await reader.observationsOf(id, namesOf(plan));
  return async (place) => {
    const shown = await show((block) => isBlockOf(plan, block, place), place.number);
    if (!shown) throw noSuchObservation();
    return shown;
  };
}

export const noSuchObservation = (): Refusal =>
  new Refusal(
    'not-found',
    'OBSERVATION_NOT_FOUND',
    'This player played no such observation against this opponent.',
  );
