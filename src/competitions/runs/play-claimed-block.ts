import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { callPlaceOf, Host, type PlayedBlock, playOnThread, type Progress } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { ModelAsker } from '#libs/model-players';
import {
  isCode,
  isModel,
  mayCallModel,
  type Place,
  type PlayerSpec,
  PlayPaused,
  statedLimitsOf,
} from '#libs/players';
import type { Owner } from '#libs/threads';
import { ComputeThreads } from '../../platform/jobs/compute-threads.js';
import { SandboxTime } from '../../players/code/sandbox-time.js';
import { WorkerPython } from '../../players/code/worker-python.js';
import { seatFaults } from '../../players/metrics.js';
import { ModelBudget } from '../../players/models/model-budget.js';
import { ModelCalls } from '../../players/models/model-calls.js';
import { Transcripts } from '../../players/transcripts/transcripts.js';
import type { BlockClaim } from './block-claim.js';
import { RunKinds } from './run-kinds.js';
import { callerOf, type LineUp, type Run } from './run.entity.js';

const PROGRESS_EVERY_MS = 1000;

/**
 * Rated blocks that pass either limit share the turns of one caller, so that together they never hold up a quick block.
 * The limit on elapsed time catches code that sleeps. It is long enough that quick code on a busy worker does not reach
 * it.
 */
const LONG_RATED_BLOCK = { runningMs: 2000, clockMs: 60_000 };
const LONG_RATED_BLOCKS = 'long rated blocks';

export type RunningRun = Run & { readonly lineUp: LineUp };

/** Plays a block on a thread, in its caller's turn and within its caller's budgets. */
@Injectable()
export class PlayClaimedBlock {
  constructor(
    private readonly threads: ComputeThreads,
    private readonly sandboxTime: SandboxTime,
    private readonly modelBudget: ModelBudget,
    private readonly modelCalls: ModelCalls,
    private readonly transcripts: Transcripts,
    private readonly python: WorkerPython,
    private readonly kinds: RunKinds,
  ) {}

  /** Throws `PlayPaused`, `PlayFailed`, `ClaimLost`, or the reason of `threads.stopping`. */
  async play(run: RunningRun, claim: BlockClaim): Promise<PlayedBlock> {
    const { block } = claim.row;
    const caller = callerOf(run);
    const specs = block.players.map((player) => run.lineUp.specs[player]!);
    const owner = this.ownerOf(run);
    const mayWait = caller !== null && specs.some(mayCallModel);
    const turns = this.threads.turnsOf(owner, mayWait ? 'waiting' : 'computing');
    const takeTurn = () => turns.take(owner.caller, this.threads.stopping);

    let endTurn: (() => void) | undefined = await takeTurn();
    const giveUpTurn = () => {
      endTurn?.();
      endTurn = undefined;
    };
    const longAt = performance.now() + LONG_RATED_BLOCK.clockMs;
    let usedMs = 0;
    let progressDueAt = performance.now() + PROGRESS_EVERY_MS;
    const report = async ({ observations, runningMs }: Progress) => {
      await this.sandboxTime.book(caller, runningMs);
      this.threads.stopping.throwIfAborted();
      if (performance.now() > progressDueAt) {
        progressDueAt = performance.now() + PROGRESS_EVERY_MS;
        await claim.progress(observations);
      }
      usedMs += runningMs;
      if (owner.isRated && (usedMs > LONG_RATED_BLOCK.runningMs || performance.now() > longAt)) {
        giveUpTurn();
        endTurn = await turns.take(LONG_RATED_BLOCKS, this.threads.stopping);
      }
      if (runningMs === 0 || !(await this.pauseOf(caller))) return;
      // The block waits in memory. If it were restarted, one that needs more than an hour's budget would never end.
      giveUpTurn();
      await this.waitForTime(caller, claim);
      endTurn = await takeTurn();
    };

    try {
      await claim.progress(0);
      if (specs.some(isCode)) await this.sandboxTime.pauseIfSpent(caller);
      if (specs.some(isModel) && run.paused?.reason === 'budget') await this.modelBudget.pauseIfSpent(caller);
      // Rated play is charged to nobody's budget, and a trial must be free.
      const offersModels = caller !== null && block.ranked > 0 && this.modelCalls.areOffered;
      const terms = { limits: run.lineUp.limits, python: await this.python.interpreter(), offersModels };
      const host = new Host(gameNamed(block.game), {
        askerFor: (place, stopped) => this.askerFor(run, claim, place, stopped),
        report,
      });
      const played = await playOnThread(
        this.threads,
        owner,
        { block, specs: await this.withCode(run, block.players), terms },
        host,
      );
      for (const { faults } of played.summary.conduct)
        for (const [kind, count] of Object.entries(faults)) seatFaults.inc({ kind }, count);
      return played;
    } finally {
      giveUpTurn();
    }
  }

  private withCode(run: RunningRun, players: readonly number[]): Promise<PlayerSpec[]> {
    const kind = this.kinds.of(run);
    return Promise.all(
      players.map(async (player) => {
        const spec = run.lineUp.specs[player]!;
        return isCode(spec) && kind.codeOf ? kind.codeOf(run, player) : spec;
      }),
    );
  }

  private ownerOf(run: Run): Owner {
    const caller = callerOf(run);
    if (caller !== null) return { caller: `${caller} episodes` };
    return this.kinds.of(run).ownerOf?.(run) ?? { caller: run.id, isRated: true };
  }

  private pauseOf(caller: string | null): Promise<PlayPaused | undefined> {
    return this.sandboxTime.pauseIfSpent(caller).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof PlayPaused) return error;
        throw error;
      },
    );
  }

  private async waitForTime(caller: string | null, claim: BlockClaim): Promise<void> {
    const { stopping } = this.threads;
    for (let paused; (paused = await this.pauseOf(caller));) {
      await claim.tellOfPause(paused.pause);
      await sleep(paused.retryAt.getTime() - Date.now(), undefined, { signal: stopping }).catch(() =>
        stopping.throwIfAborted(),
      );
    }
  }

  private askerFor(
    run: RunningRun,
    claim: BlockClaim,
    place: number,
    stopped: AbortSignal,
  ): ModelAsker<Place> {
    const { block, name, number } = claim.row;
    const { specs, names, models, limits } = run.lineUp;
    const player = block.players[place]!;
    const spec = specs[player]!;
    const access = this.modelCalls.accessTo('model' in spec ? spec.model : undefined, {
      caller: callerOf(run),
      timeoutMs: statedLimitsOf(limits).llmTimeoutMs,
      pinned: models[player] ?? undefined,
      signal: AbortSignal.any([stopped, this.threads.stopping]),
    });
    const part = { runId: run.id, part: number };
    return new ModelAsker(access, {
      find: (key) => this.transcripts.find(part, key),
      store: (at, entry, use) =>
        claim.addCall(use, (transaction) =>
          this.transcripts.add(part, callPlaceOf(block, name, names, at), entry, transaction),
        ),
    });
  }
}
