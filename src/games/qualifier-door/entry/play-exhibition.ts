import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { start } from '../matches/progress.js';
import { StepWriter } from '../matches/step-writer.js';
import { Seating } from './seating.js';

/** Plays a whole unrated match of house contestants, so that a new arena has something to watch. */
@Injectable()
export class PlayExhibition {
  constructor(
    private readonly dataSource: DataSource,
    private readonly seating: Seating,
    private readonly writer: StepWriter,
  ) {}

  /** Gives the match's id. It is over before anybody knows of it, so there is nothing to announce. */
  play(): Promise<string> {
    return this.dataSource.transaction(async (transaction) => {
      const table = await this.seating.openMatch(transaction, {});
      await this.writer.write(table, start(table.match, Date.now()), transaction);
      return table.match.id;
    });
  }
}
