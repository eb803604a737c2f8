import { Injectable } from '@nestjs/common';
import type { Match } from '../match/match.js';
import { MatchReader } from '../storage/match-reader.js';

@Injectable()
export class DueMatches {
  constructor(private readonly reader: MatchReader) {}

  /**
   * Returns the match, unless it was written after the job was queued. In that case a newer job covers it, or none is
   * needed.
   */
  async find(id: string, dueAt: number): Promise<Match | undefined> {
    const match = await this.reader.find(id);
    return match?.isAdvancing && match.state.dueAt === dueAt ? match : undefined;
  }
}
