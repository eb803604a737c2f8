import { Injectable } from '@nestjs/common';
import { matchOver } from '../play/refusals.js';
import type { PokerMatchView } from '../schemas/match.dto.js';
import { MatchUpdates } from '../storage/match-updates.js';
import { spectatorView } from '../views/spectator-view.js';

@Injectable()
export class AbortMatch {
  constructor(private readonly updates: MatchUpdates) {}

  async abort(id: string): Promise<PokerMatchView> {
    const aborted = await this.updates.apply(id, (match) => {
      if (match.state.end) return matchOver(match);
      match.end('aborted');
      return undefined;
    });
    return spectatorView(aborted);
  }
}
