import { Injectable } from '@nestjs/common';
import type { Match } from '../match/match.js';
import { MatchReader } from '../storage/match-reader.js';

@Injectable()
export class DueMatches {
  constructor(private readonly reader: MatchReader) {}

  /** The match, unless it has been written since the job was queued: then a newer job has it, or none is needed. */
  async find(id: string, dueAt: number): Promise<Match | undefined> {
    const match = await this.reader.find(id);
    return match?.isAdvancing && match.state.dueAt === dueAt ? match : undefined;
  }
}
