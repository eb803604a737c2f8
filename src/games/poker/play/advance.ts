import { Injectable } from '@nestjs/common';
import { MAX_WAIT_SECONDS, type OnHangUp } from '../../../platform/http/waiting.js';
import { type Attempt, Idempotency } from '../../../platform/idempotency/idempotency.js';
import { Jobs } from '../../../platform/jobs/jobs.js';
import type { Match } from '../match/match.js';
import type { PokerMatchView } from '../schemas/match.dto.js';
import { MatchReader } from '../storage/match-reader.js';
import { MatchUpdates } from '../storage/match-updates.js';
import { spectatorView } from '../views/spectator-view.js';
import type { PokerAct } from './play.dto.js';
import { matchOver, staleVersion } from './refusals.js';

/** Has the workers play the platform's seats, and waits for them. */
@Injectable()
export class Advance {
  constructor(
    private readonly updates: MatchUpdates,
    private readonly reader: MatchReader,
    private readonly jobs: Jobs,
    private readonly idempotency: Idempotency,
  ) {}

  /** The retry of an `attempt` asks for nothing more, and only waits. */
  async advance(
    id: string,
    { steps, version }: PokerAct,
    onHangUp: OnHangUp,
    attempt?: Attempt,
  ): Promise<PokerMatchView> {
    this.jobs.requireQueues();
    const updated = await this.updates.apply(
      id,
      async (match) => {
        if (attempt && (await this.idempotency.recall(attempt))) return undefined;
        if (match.state.end) return matchOver(match);
        if (version !== undefined && version !== match.state.version) return staleVersion(match);
        match.requestSteps(steps);
        return undefined;
      },
      attempt && ((transaction) => this.idempotency.record(attempt, {}, transaction)),
    );
    // A request that joined the one before it wrote nothing, and its retry must not ask for steps of its own.
    if (attempt && !updated.hasChanged) await this.idempotency.record(attempt, {});
    // The first copy may have been committed after this one read the match.
    const asked = updated.hasChanged ? updated : await this.reader.require(id);
    // A match that runs by itself does not stop after `steps`, but the request stops waiting then.
    const enough = asked.setup.autoRun ? asked.state.version + (steps ?? Infinity) : Infinity;
    const isReady = ({ isAdvancing, state }: Match) => !isAdvancing || state.version >= enough;
    return spectatorView(
      await this.reader.waitUntil(asked, isReady, { seconds: MAX_WAIT_SECONDS, onHangUp }),
    );
  }
}
