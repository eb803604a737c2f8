import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { Timeline } from './timeline.js';
import type { PokerTimeline, TimelineQuery } from './watching.dto.js';
import { cursorAfter } from './whole-timeline.js';

/** Proxies close a connection that stays silent. */
const KEEP_ALIVE_SECONDS = 15;

/** The timeline as server-sent events. It reads a page only when the client has taken the one before. */
@Injectable()
export class TimelineStream {
  constructor(
    private readonly timeline: Timeline,
    private readonly signals: Signals,
  ) {}

  /** The first page is read before the stream begins, so that a refusal still has its own status. */
  async open(id: string, query: TimelineQuery, onHangUp: OnHangUp): Promise<Readable> {
    const read = (cursor: string | undefined, wait: number) =>
      this.timeline.page(id, Object.assign({}, query, { cursor, wait }), onHangUp);
    const first = await read(query.cursor, 0);
    return Readable.from(
      this.events(first, (cursor) => read(cursor, KEEP_ALIVE_SECONDS)),
      { objectMode: false },
    );
  }

  private async *events(first: PokerTimeline, next: (cursor: string) => Promise<PokerTimeline>) {
    for (let page = first; ; page = await next(page.nextCursor)) {
      const { frames, status, handsPlayed, hasMore } = page;
      const events = frames.map((frame) => `id: ${cursorAfter(frame)}\ndata: ${JSON.stringify(frame)}\n\n`);
      yield events.join('') || ': waiting\n\n';
      if (status !== 'running' && !hasMore) {
        yield `event: end\ndata: ${JSON.stringify({ status, handsPlayed })}\n\n`;
        return;
      }
      if (this.signals.isStopping) return;
    }
  }
}
