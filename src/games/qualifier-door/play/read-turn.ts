import { Injectable } from '@nestjs/common';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Signals } from '../../../platform/signals/signals.js';
import { seatIn, noSuchMatch } from '../matches/live-match.js';
import { LiveMatches } from '../matches/live-matches.js';
import { envelopesChanged } from '../matches/step-writer.js';
import { envelopeTag, envelopeText } from './envelope.js';

interface Poll {
  matchId: string;
  agentId: string;
  /** The `If-None-Match` header. */
  knownTags: string | undefined;
  waitSeconds: number;
  onHangUp: OnHangUp;
}

interface PollAnswer {
  etag: string;
  /** Left out when the caller has it already. */
  envelope?: string;
}

@Injectable()
export class ReadTurn {
  constructor(
    private readonly matches: LiveMatches,
    private readonly signals: Signals,
  ) {}

  read(poll: Poll): Promise<PollAnswer> {
    return this.signals.waitFor({
      topic: envelopesChanged(poll.matchId.toLowerCase()),
      seconds: poll.waitSeconds,
      onHangUp: poll.onHangUp,
      read: () => this.readNow(poll),
      isReady: ({ envelope }) => envelope !== undefined,
    });
  }

  private async readNow({ matchId, agentId, knownTags }: Poll): Promise<PollAnswer> {
    const match = await this.matches.read(matchId);
    if (!match) throw noSuchMatch();
    const seat = seatIn(match, agentId);
    const etag = envelopeTag(match, seat);
    // Looking for the tag within the header also accepts a list of tags, and one that a proxy has marked weak.
    const isKnown = knownTags === '*' || knownTags?.includes(etag);
    return { etag, envelope: isKnown ? undefined : envelopeText(match, seat) };
  }
}
