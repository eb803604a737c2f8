import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, Like, MoreThan, Not, Raw } from 'typeorm';
import type { TranscriptEntry } from '#libs/model-players';
import { StoredCall } from './stored-call.entity.js';

const LINES_PER_PAGE = 200;

export type TranscriptOwner = { readonly runId: string } | { readonly matchId: string };
export type TranscriptPart = TranscriptOwner & { readonly part: number };

@Injectable()
export class Transcripts {
  constructor(private readonly dataSource: DataSource) {}

  async find(part: TranscriptPart, key: string): Promise<TranscriptEntry | undefined> {
    const call = await this.dataSource.manager.findOne(StoredCall, {
      where: { ...part, key },
      order: { id: 'ASC' },
    });
    return call ? (JSON.parse(call.line) as TranscriptEntry) : undefined;
  }

  /** `place` says where the call was made, and comes first in the line. */
  async add(
    part: TranscriptPart,
    place: object,
    entry: TranscriptEntry,
    manager: EntityManager = this.dataSource.manager,
  ): Promise<void> {
    await manager.insert(StoredCall, {
      ...part,
      key: entry.key,
      line: JSON.stringify({ ...place, ...entry }),
    });
  }

  /** Whether any call of this player has been part of a run's play. */
  hasPlayed(runId: string, player: string): Promise<boolean> {
    const field = `"player":${JSON.stringify(player)}`;
    const line = Raw((column) => `strpos(${column}, :field) > 0`, { field });
    return this.dataSource.manager.existsBy(StoredCall, { runId, key: Not(IsNull()), line });
  }

  /** Gives the calls that were part of play in one observation of a block, or in one hand of a live seat. */
  async ofObservation<Place>(
    part: TranscriptPart,
    observation: number,
  ): Promise<(Place & TranscriptEntry)[]> {
    const where = { ...part, key: Like(`${observation}/%`) };
    const calls = await this.dataSource.manager.find(StoredCall, { where, order: { id: 'ASC' } });
    return calls.map(({ line }) => JSON.parse(line) as Place & TranscriptEntry);
  }

  /** JSON Lines, in the order that the calls ended. */
  stream(owner: TranscriptOwner | TranscriptPart): Readable {
    return Readable.from(this.pages(owner), { objectMode: false });
  }

  private async *pages(owner: TranscriptOwner): AsyncGenerator<string> {
    for (let after = 0; ;) {
      const where = { ...owner, id: MoreThan(after) };
      const calls = await this.dataSource.manager.find(StoredCall, {
        where,
        order: { id: 'ASC' },
        take: LINES_PER_PAGE,
      });
      if (calls.length === 0) return;
      yield calls.map(({ line }) => `${line}\n`).join('');
      after = calls.at(-1)!.id;
    }
  }
}
