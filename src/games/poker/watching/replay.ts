import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { toPhh } from '#libs/holdem';
import { Refusal } from '../../../platform/errors/refusal.js';
import type { Match } from '../match/match.js';
import { HandLog } from '../storage/hand-log.js';
import { MatchReader } from '../storage/match-reader.js';
import { matchSummary } from '../views/spectator-view.js';
import type { PokerReplay, ReplayQuery } from './watching.dto.js';

/** The only view that shows the seed and every card. It is streamed, so its length costs no memory. */
@Injectable()
export class Replay {
  constructor(
    private readonly reader: MatchReader,
    private readonly handLog: HandLog,
  ) {}

  async open(id: string, format: ReplayQuery['format']): Promise<Readable> {
    const match = await this.reader.require(id);
    if (match.status === 'running') {
      throw new Refusal(
        'conflict',
        'MATCH_RUNNING',
        'The replay shows every card, so it waits for the match to end.',
      );
    }
    return Readable.from(format === 'phh' ? this.phh(match) : this.json(match), { objectMode: false });
  }

  private async *json(match: Match): AsyncGenerator<string> {
    const { table, salt } = match.setup;
    const summary = matchSummary(match);
    const head: Omit<PokerReplay, 'hands'> = Object.assign(
      { game: 'poker', formatVersion: 1 } as const,
      summary,
      {
        config: Object.assign(summary.config, { scenario: table.scenario }),
        seed: table.seed,
        salt,
      },
    );
    yield `${JSON.stringify(head).slice(0, -1)},"hands":[`;
    let separator = '\n';
    for await (const hands of this.handLog.pages(match)) {
      yield separator + hands.map((hand) => JSON.stringify(hand)).join(',\n');
      separator = ',\n';
    }
    yield '\n]}\n';
  }

  private async *phh(match: Match): AsyncGenerator<string> {
    for await (const hands of this.handLog.pages(match)) yield toPhh(hands);
  }
}
