import { Injectable } from '@nestjs/common';
import { playQuickTurns } from '../match/built-in-turns.js';
import type { Match } from '../match/match.js';
import type { PokerMatchView } from '../schemas/match.dto.js';
import type { PokerSeatView } from '../schemas/seat-view.dto.js';
import { type Credentials, requireSeat } from '../seats/claim-seat.js';
import { MatchReader, type Patience } from '../storage/match-reader.js';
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

  async asSpectator(id: string, patience: Patience): Promise<PokerMatchView> {
    return spectatorView(await this.reader.waitUntil(await this.reader.require(id), hasEnded, patience));
  }

  /** Looking is also how a remote seat calls in. */
  async asSeat(
    id: string,
    named: number,
    credentials: Credentials,
    patience: Patience,
  ): Promise<PokerSeatView> {
    const match = await this.reader.require(id);
    const seat = requireSeat(match, named, credentials);
    return this.atNextTurn(match.needsCallFrom(seat) ? await this.callIn(id, seat) : match, seat, patience);
  }

  async atNextTurn(match: Match, seat: number, patience: Patience): Promise<PokerSeatView> {
    const isReady = (latest: Match) => latest.toAct === seat || hasEnded(latest);
    return seatView(await this.reader.waitUntil(match, isReady, patience), seat);
  }

  private callIn(id: string, seat: number): Promise<Match> {
    return this.updates.apply(id, (match) => {
      match.callIn(seat, Date.now());
      if (match.hasChanged) playQuickTurns(match);
      return undefined;
    });
  }
}
