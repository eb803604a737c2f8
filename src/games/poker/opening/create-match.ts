import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { OnHangUp } from '../../../platform/http/waiting.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import type { PokerMatchCreated } from '../schemas/match.dto.js';
import { SeatKeys } from '../seats/seat-keys.js';
import { MatchReader } from '../storage/match-reader.js';
import { spectatorView } from '../views/spectator-view.js';
import type { CreatePokerMatch, PokerPlayerSpec } from './create-match.dto.js';
import { LiveMatches } from './live-matches.js';
import { type MatchOpening, type OpenedMatch, OpenMatch } from './open-match.js';
import { invitesAnother, keepsNotes, SeatChecks } from './seat-checks.js';

const WAIT_SECONDS = 5;

const LIVE_MATCHES = defineQuota({ code: 'TOO_MANY_LIVE_MATCHES', counts: 'live poker matches', max: 50 });

/** Enough for a class of 120 behind one address that sends no API keys. */
const LIVE_MATCHES_BY_ADDRESS = defineQuota({
  code: 'TOO_MANY_LIVE_MATCHES_BY_ADDRESS',
  counts: 'live poker matches from one address without an API key',
  max: 250,
});

interface Origin {
  caller: string;
  key: string | undefined;
  onHangUp: OnHangUp;
}

@Injectable()
export class CreateMatch {
  constructor(
    private readonly players: SeatChecks,
    private readonly idempotency: Idempotency,
    private readonly quotas: Quotas,
    private readonly liveMatches: LiveMatches,
    private readonly opener: OpenMatch,
    private readonly reader: MatchReader,
    private readonly keys: SeatKeys,
  ) {}

  async create(request: CreatePokerMatch, origin: Origin): Promise<PokerMatchCreated> {
    await this.players.require(request, origin.caller);
    const id = await this.openOnce(request, origin);
    const match = await this.reader.waitUntil(
      await this.reader.require(id),
      ({ setup, isAdvancing, state }) => !setup.autoRun || !isAdvancing || state.pause !== undefined,
      { seconds: WAIT_SECONDS, onHangUp: origin.onHangUp },
    );
    const view = spectatorView(match);
    const { players, seed, scenario } = request;
    return Object.assign(view, {
      config: Object.assign(view.config, { seed, scenario }),
      seats: view.seats.map((entry) =>
        Object.assign(entry, { memoryToken: this.memoryToken(id, players[entry.seat]!, entry.seat) }),
      ),
      seatKeys: players.map(({ agentId }, seat) => (agentId ? '' : this.keys.keyOf(id, seat))),
    });
  }

  private async openOnce(request: CreatePokerMatch, { caller, key }: Origin): Promise<string> {
    const quota = caller.startsWith('agent:') ? LIVE_MATCHES : LIVE_MATCHES_BY_ADDRESS;
    let opened: OpenedMatch | undefined;
    const attempt = { operation: 'create-match', caller, key, request };
    const { result } = await this.idempotency.once(attempt, async (transaction) => {
      await this.quotas.requireRoom(quota, caller, () =>
        this.liveMatches.count(transaction, { creator: caller }),
      );
      opened = await this.opener.openIn(transaction, this.openingOf(request, caller));
      return opened.id;
    });
    opened?.announce();
    return result;
  }

  private openingOf(request: CreatePokerMatch, caller: string): MatchOpening {
    const { players, seed, scenario, actionTimeoutSeconds, agentLimits } = request;
    const { startingStack, smallBlind, bigBlind, ante, maxHands, rebuyOnBust, blindIncrease } = request;
    const id = randomUUID();
    return {
      id,
      kind: scenario ? 'scenario' : 'practice',
      creator: caller,
      seats: players.map((player, seat) => ({
        name: player.name,
        policy: player.policy,
        preset: player.preset,
        model: player.model,
        source: player.source,
        agentId: player.agentId?.toLowerCase(),
        memoryToken: this.memoryToken(id, player, seat),
        awaited: invitesAnother(player, caller),
      })),
      stakes: { startingStack, smallBlind, bigBlind, ante, maxHands, rebuyOnBust, blindIncrease },
      seed,
      scenario,
      autoRun: request.autoRun ?? !players.some(({ preset }) => preset),
      actionTimeoutSeconds,
      agentLimits,
    };
  }

  private memoryToken(matchId: string, player: PokerPlayerSpec, seat: number): string | undefined {
    return keepsNotes(player) ? (player.memoryToken ?? this.keys.newMemoryToken(matchId, seat)) : undefined;
  }
}
