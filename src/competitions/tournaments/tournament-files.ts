import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { episodesLine, type ShownObservation } from '#libs/blocks';
import {
  buildReport,
  isBlockOf,
  namesOf,
  type ObservationPlace,
  observationsCsv,
  standingsCsv,
  type TournamentFile,
} from '#libs/tournament';
import { Refusal } from '../../platform/errors/refusal.js';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import { type OwnedRun, RunReader } from '../runs/run-reader.js';
import type { Tournament } from './tournament.js';

const streamOf = (parts: Iterable<string> | AsyncIterable<string>) =>
  Readable.from(parts, { objectMode: false });

/** The files that the command writes, made from what the workers stored. */
@Injectable()
export class TournamentFiles {
  constructor(
    private readonly reader: RunReader,
    private readonly transcripts: Transcripts,
  ) {}

  /** Only the transcript can be read before the end. */
  async open(owned: OwnedRun, file: TournamentFile): Promise<Readable> {
    if (file === 'transcripts.jsonl')
      return this.transcripts.stream({ runId: (await this.reader.find(owned)).id });
    const tournament = await this.reader.finished<Tournament>(owned);
    const results = tournament.report!;
    switch (file) {
      case 'results.json':
        return streamOf([`${JSON.stringify(results, null, 2)}\n`]);
      case 'standings.csv':
        return streamOf([standingsCsv(results)]);
      case 'observations.csv':
        return streamOf(observationsCsv(results, () => this.reader.blocks(tournament.id)));
      case 'episodes.jsonl':
        return streamOf(this.episodes(tournament));
      case 'report.html':
        return streamOf([await buildReport(results, await this.observationsOf(tournament))]);
    }
  }

  async observation(owned: OwnedRun, place: ObservationPlace): Promise<ShownObservation> {
    return (await this.observationsOf(await this.reader.finished(owned)))(place);
  }

  private async observationsOf({
    id,
    plan,
  }: Tournament): Promise<(place: ObservationPlace) => Promise<ShownObservation>> {
    const show = await this.reader.observationsOf(id, namesOf(plan));
    return async (place) => {
      const shown = await show((block) => isBlockOf(plan, block, place), place.number);
      if (shown) return shown;
      throw new Refusal(
        'not-found',
        'OBSERVATION_NOT_FOUND',
        'This player played no such observation against this opponent.',
      );
    };
  }

  private async *episodes({ id }: Tournament): AsyncGenerator<string> {
    for await (const { name, summary, records } of this.reader.blocks(id, { withRecords: true })) {
      yield `${JSON.stringify(episodesLine(name, { summary, records: records! }))}\n`;
    }
  }
}
