import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { ShownObservation } from '#libs/blocks';
import type { ObservationPlace, TournamentFile } from '#libs/tournament';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import { type OwnedRun, RunReader } from '../runs/run-reader.js';
import { fileOf, observationsOf } from './finished-tournament.js';
import type { Tournament } from './tournament.js';

/** What an agent can read of its own tournament. */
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
    const run = await this.reader.finished<Tournament>(owned);
    return fileOf(
      {
        results: run.report!,
        blocks: (options) => this.reader.blocks(run.id, options),
        observations: () => observationsOf(this.reader, run),
      },
      file,
    );
  }

  async observation(owned: OwnedRun, place: ObservationPlace): Promise<ShownObservation> {
    return (await observationsOf(this.reader, await this.reader.finished<Tournament>(owned)))(place);
  }
}
