import { Injectable } from '@nestjs/common';
import { playQuickTurns } from '../match/built-in-turns.js';
import type { Match } from '../match/match.js';
import type { PokerMatchView } from '../schemas/match.dto.js';
import type { PokerSeatView } from '../schemas/seat-view.dto.js';
import { type Credentials, requireSeat } from '../seats/claim-seat.js';
import { MatchReader, type WaitOptions } from '../storage/match-reader.js';
import { MatchUpdates } from '../storage/match-updates.js';
import { seatView } from '../views/seat-view.js';
import { spectatorView } from '../views/spectator-view.js';

const hasEnded = ({ status }: Match) => status !== 'running';

@Injectable()
export class ViewMatch {
  constructor(
    private readonly reader: MatchReader,
    private readonly updates: MatchUpdates,
  ) {}

  async asSpectator(id: string, waiting: WaitOptions): Promise<PokerMatchView> {
    return spectatorView(await this.reader.waitUntil(await this.reader.require(id), hasEnded, waiting));
  }

  /** Asking for its view also tells the match that a remote seat is present. */
  async asSeat(
    id: string,
    named: number,
    credentials: Credentials,
    waiting: WaitOptions,
  ): Promise<PokerSeatView> {
    const match = await this.reader.require(id);
    const seat = requireSeat(match, named, credentials);
    return this.atNextTurn(match.needsCallFrom(seat) ? await this.callIn(id, seat) : match, seat, waiting);
  }

  async atNextTurn(match: Match, seat: number, waiting: WaitOptions): Promise<PokerSeatView> {
    const isReady = (latest: Match) => latest.toAct === seat || hasEnded(latest);
    return seatView(await this.reader.waitUntil(match, isReady, waiting), seat);
  }

  private callIn(id: string, seat: number): Promise<Match> {
    return this.updates.apply(id, (match) => {
      match.callIn(seat, Date.now());
      if (match.hasChanged) playQuickTurns(match);
      return undefined;
    });
  }
}
