import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { DEFAULT_STAKES } from '#libs/holdem';
import { PRESETS } from '#libs/holdem-prompts';
import { Refusal } from '../../../platform/errors/refusal.js';
import { Idempotency } from '../../../platform/idempotency/idempotency.js';
import { defineQuota } from '../../../platform/limits/quota.js';
import { Quotas } from '../../../platform/limits/quotas.js';
import { PlayerChecks } from '../../../players/player-checks.js';
import { LiveMatches } from '../opening/live-matches.js';
import { type MatchOpening, type OpenedMatch, OpenMatch, type SeatOpening } from '../opening/open-match.js';
import { MatchReader } from '../storage/match-reader.js';
import { spectatorView } from '../views/spectator-view.js';
import { ShowcaseSettings } from './showcase-settings.js';
import type { PokerShowcase, ShowcaseMode } from './showcase.dto.js';

const RETRY_SECONDS = 30;

const OWN_SHOWCASES = defineQuota({
  code: 'TOO_MANY_SHOWCASES',
  counts: 'live showcases of your own',
  max: 5,
});

/** Models play fewer hands: they are slow, and the operator pays for each decision. */
const LINE_UPS: Record<ShowcaseMode, { seats: SeatOpening[]; maxHands: number }> = {
  classic: {
    seats: (['gto-lite', 'pressure', 'opponent-model'] as const).map((policy) => ({ name: policy, policy })),
    maxHands: 30,
  },
  llm: { seats: PRESETS.map((preset) => ({ name: preset, preset })), maxHands: 10 },
};

@Injectable()
export class StartShowcase {
  constructor(
    private readonly settings: ShowcaseSettings,
    private readonly players: PlayerChecks,
    private readonly idempotency: Idempotency,
    private readonly quotas: Quotas,
    private readonly liveMatches: LiveMatches,
    private readonly opener: OpenMatch,
    private readonly reader: MatchReader,
  ) {}

  async start(mode: ShowcaseMode, caller: string, key: string | undefined): Promise<PokerShowcase> {
    await this.players.require(LINE_UPS[mode].seats, caller, () => 'This showcase');
    let opened: OpenedMatch | undefined;
    const attempt = { operation: 'start-showcase', caller, key, request: mode };
    const { result: id } = await this.idempotency.once(attempt, async (transaction) => {
      await this.requireRoom(transaction, caller);
      opened = await this.opener.openIn(transaction, this.openingOf(mode, caller));
      return opened.id;
    });
    opened?.announce();
    return Object.assign(spectatorView(await this.reader.require(id)), { mode });
  }

  private async requireRoom(transaction: EntityManager, creator: string): Promise<void> {
    const kind = 'showcase';
    const { maxLive } = this.settings;
    if ((await this.liveMatches.count(transaction, { kind })) >= maxLive) {
      const message = `The arena runs ${maxLive} showcases at once. Watch one: GET /api/matches?kind=showcase.`;
      throw new Refusal('unavailable', 'SHOWCASES_FULL', message, { retryAfterSeconds: RETRY_SECONDS });
    }
    const countOwn = () => this.liveMatches.count(transaction, { kind, creator });
    await this.quotas.requireRoom(OWN_SHOWCASES, creator, countOwn, RETRY_SECONDS);
  }

  private openingOf(mode: ShowcaseMode, creator: string): MatchOpening {
    const { seats, maxHands } = LINE_UPS[mode];
    return {
      kind: 'showcase',
      creator,
      seats,
      stakes: { ...DEFAULT_STAKES, maxHands, rebuyOnBust: true },
      stepSeconds: this.settings.stepSeconds,
    };
  }
}
