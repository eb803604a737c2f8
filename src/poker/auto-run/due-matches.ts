import { Injectable } from '@nestjs/common';
import { type Lane, laneOf } from '../match/change.js';
import type { Match } from '../match/match.js';
import { MatchReader } from '../storage/match-reader.js';

/** The clocks of two pods differ a little, and a job that is turned away waits for the next sweep. */
const EARLY_MS = 50;

@Injectable()
export class DueMatches {
  constructor(private readonly reader: MatchReader) {}

  /** The match, unless its job is stale or early. */
  async find(id: string, lane: Lane): Promise<Match | undefined> {
    const match = await this.reader.find(id);
    return match && laneOf(match) === lane && match.state.dueAt <= Date.now() + EARLY_MS ? match : undefined;
  }
}
