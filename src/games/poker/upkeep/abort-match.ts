import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../platform/errors/refusal.js';
import { creatingAgentOf, type MatchSetup } from '../match/setup.js';
import { matchOver } from '../play/refusals.js';
import type { PokerMatchView } from '../schemas/match.dto.js';
import type { Credentials } from '../seats/claim-seat.js';
import { MatchUpdates } from '../storage/match-updates.js';
import { spectatorView } from '../views/spectator-view.js';

/** The arena's own matches, which include all rated ones, have no creator. */
function showCreator({ agentId, keyedSeat }: Credentials, setup: MatchSetup): boolean {
  if (setup.creator === null) return false;
  const creatorId = creatingAgentOf(setup);
  return creatorId ? creatorId === agentId : keyedSeat !== undefined;
}

@Injectable()
export class AbortMatch {
  constructor(private readonly updates: MatchUpdates) {}

  /** With `credentials`, only if they are those of the match's creator. */
  async abort(id: string, credentials?: Credentials): Promise<PokerMatchView> {
    const aborted = await this.updates.apply(id, (match) => {
      if (credentials && !showCreator(credentials, match.setup)) {
        const remedy = 'Send the API key that created the match or, if none did, one of its seat keys.';
        return new Refusal('unauthenticated', 'CREATOR_ONLY', remedy);
      }
      if (match.state.end) return matchOver(match);
      match.end('aborted');
      return undefined;
    });
    return spectatorView(aborted);
  }
}
