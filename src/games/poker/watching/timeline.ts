import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { type Frame, framesOfRecord } from '#libs/holdem';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import type { Match } from '../match/match.js';
import { HandLog } from '../storage/hand-log.js';
import { MatchReader, topicOf } from '../storage/match-reader.js';
import { areCardsOpenIn, type CardVisibility, cardVisibilityFor } from './card-visibility.js';
import { handsDealtIn, noSuchHand } from './hand-number.js';
import type { CardsQuery, PokerFrames, PokerTimeline, TimelineQuery } from './watching.dto.js';
import { cursorAfter, FIRST_CURSOR, wholeTimeline } from './whole-timeline.js';

const FRAMES_IN_A_PAGE = 200;

const headOf = ({ id, status, table, setup }: Match): Omit<PokerFrames, 'frames'> => ({
  matchId: id,
  status,
  handsPlayed: table.handsPlayed,
  openCardsAvailable: setup.kind === 'showcase',
});

/** Frames are not stored: they are drawn from the hands, and from the table for the hand in progress. */
@Injectable()
export class Timeline {
  constructor(
    private readonly reader: MatchReader,
    private readonly handLog: HandLog,
    private readonly signals: Signals,
  ) {}

  page(id: string, query: TimelineQuery, onHangUp: OnHangUp): Promise<PokerTimeline> {
    return this.signals.waitFor({
      topic: topicOf(id),
      seconds: query.wait,
      onHangUp,
      read: async () => this.pageOf(await this.reader.require(id), query),
      isReady: ({ frames, status }) => frames.length > 0 || status !== 'running',
    });
  }

  /** Every frame so far, for a client that knows nothing of pages. */
  async whole(id: string, query: TimelineQuery, onHangUp: OnHangUp): Promise<Readable> {
    if (query.wait > 0) await this.page(id, Object.assign({}, query, { limit: 1 }), onHangUp);
    const match = await this.reader.require(id);
    const head = headOf(match);
    const framesByHand = this.framesByHand(
      match,
      cardVisibilityFor(match, head.openCardsAvailable, query),
      1,
    );
    return Readable.from(wholeTimeline(head, framesByHand), { objectMode: false });
  }

  async hand(id: string, handNumber: number, query: CardsQuery): Promise<PokerFrames> {
    const match = await this.reader.require(id);
    const { status, table } = match;
    const { handsPlayed } = table;
    const openCardsAvailable = areCardsOpenIn(match, handNumber);
    const withVisibleCards = cardVisibilityFor(match, openCardsAvailable, query);
    for await (const frames of this.framesByHand(match, withVisibleCards, handNumber, handNumber)) {
      return { matchId: id, status, handsPlayed, openCardsAvailable, frames };
    }
    throw noSuchHand();
  }

  private async pageOf(match: Match, query: TimelineQuery): Promise<PokerTimeline> {
    const { cursor = FIRST_CURSOR, limit = FRAMES_IN_A_PAGE } = query;
    const [firstHand, firstFrame] = cursor.split('.').map(Number) as [number, number];
    const head = headOf(match);
    const found: Frame[] = [];
    for await (const frames of this.framesByHand(
      match,
      cardVisibilityFor(match, head.openCardsAvailable, query),
      firstHand,
    )) {
      found.push(...frames.filter(({ handNumber, index }) => handNumber > firstHand || index >= firstFrame));
      if (found.length > limit) break;
    }
    const frames = found.slice(0, limit);
    return {
      ...head,
      frames,
      nextCursor: frames.length > 0 ? cursorAfter(frames.at(-1)!) : cursor,
      hasMore: found.length > limit,
    };
  }

  private async *framesByHand(
    match: Match,
    withVisibleCards: CardVisibility,
    first: number,
    last = Infinity,
  ): AsyncGenerator<Frame[]> {
    const { table } = match;
    for await (const hands of this.handLog.pages(match, first, Math.min(last, table.handsPlayed))) {
      for (const hand of hands) yield withVisibleCards((options) => framesOfRecord(hand, options));
    }
    const current = table.handsPlayed + 1;
    if (first <= current && current <= Math.min(last, handsDealtIn(match)))
      yield withVisibleCards((options) => table.frames(options));
  }
}
