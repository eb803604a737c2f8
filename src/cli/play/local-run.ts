import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Block,
  type BlockSummary,
  Host,
  type HostServices,
  inLines,
  observationsIn,
  type PlayedBlock,
  playOnThread,
} from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { isCode, isModel, mayCallModel, PlayFailed, PlayPaused } from '#libs/players';
import { Threads } from '#libs/threads';
import { LocalCalls } from './local-calls.js';
import type { LocalPlayers } from './local-players.js';
import type { ProgressBar } from './progress-bar.js';
import type { RunStore } from './run-store.js';
import type { SpendingCap } from './spending-cap.js';

/** A model's decision takes about this many times as long as code's. */
const MODEL_SLOWNESS = 5000;
const FIRST_WAIT_MS = 2000;
/** If a provider has never answered, its address is probably wrong, so the run stops after this many waits. */
const WAITS_FOR_A_STRANGER = 2;

/** The run was stopped by a signal. `status` is the exit status for that. */
export class Interrupted extends Error {
  constructor(readonly status: number) {
    super('Stopped.');
  }
}

/** Plays blocks on this machine's threads, with the same code as an arena's workers. */
export class LocalRun {
  private readonly threads = new Threads({ yields: false });
  private readonly stopper = new AbortController();
  private calls: LocalCalls | undefined;
  private toldOfPauseUntil = 0;

  constructor(
    private readonly players: LocalPlayers,
    private readonly progress: ProgressBar,
  ) {
    setMaxListeners(0, this.stopper.signal);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.on(signal, () => this.interrupt(128 + constants.signals[signal]));
  }

  /** Plays the blocks that the store lacks. After any error it waits for the model calls under way, and throws. */
  async play(
    blocks: readonly Block[],
    idOf: (block: Block) => string,
    store: RunStore,
    cap?: SpendingCap,
  ): Promise<void> {
    const { specs, profiles } = this.players;
    const size = blocks.reduce((sum, block) => sum + observationsIn(block), 0);
    const missing = blocks.filter((block) => !store.has(idOf(block)));
    this.calls = new LocalCalls(this.players, missing, this.stopper.signal, store, cap);
    let played = size - missing.reduce((sum, block) => sum + observationsIn(block), 0);
    const workOf = (block: Block) => observationsIn(block) * this.weightOf(block);
    const work = blocks.reduce((sum, block) => sum + workOf(block), 0);
    let workLeft = missing.reduce((sum, block) => sum + workOf(block), 0);
    const show = () => this.progress.show(played, size, store.spentUsd, 1 - workLeft / work);
    const lines = new Map<string, Block[]>();
    inLines(missing, specs, Math.max(1, ...profiles.map((profile) => profile?.callsAtOnce ?? 0))).forEach(
      (line, index) => {
        if (lines.has(line)) lines.get(line)!.push(missing[index]!);
        else lines.set(line, [missing[index]!]);
      },
    );

    const playLine = async (line: string, inLine: readonly Block[]) => {
      for (const block of inLine) {
        let counted = 0;
        const reach = (observations: number) => {
          const added = Math.max(0, observations - counted);
          played += added;
          workLeft -= added * this.weightOf(block);
          counted += added;
          show();
        };
        store.addBlock(idOf(block), await this.playThroughPauses(block, idOf(block), line, reach));
        reach(observationsIn(block));
      }
    };
    show();
    await Promise.all(
      Array.from(lines, ([line, inLine]) =>
        playLine(line, inLine).catch((error: unknown) => this.stopper.abort(error)),
      ),
    );
    this.stopper.signal.throwIfAborted();
  }

  /** Plays a block that calls no model, and keeps nothing. Throws `PlayFailed` without stopping the run. */
  async tryOut(block: Block): Promise<BlockSummary> {
    return (await this.playOnce(block, 'trial', () => undefined)).summary;
  }

  close(): Promise<void> {
    this.progress.clear();
    return this.threads.close();
  }

  /** About how long one of a block's observations takes, beside those of other blocks. */
  private weightOf({ game, players, rounds }: Block): number {
    const isSlow = players.some((player) => isModel(this.players.specs[player]!));
    return gameNamed(game).scoring.decisions * rounds[0]!.seatings.length * (isSlow ? MODEL_SLOWNESS : 1);
  }

  /** Calls that are under way are paid for, so the first signal waits for them. */
  private interrupt(status: number): void {
    this.progress.clear();
    if (!this.calls?.underWay || this.stopper.signal.aborted) process.exit(status);
    this.progress.say('Stopping once the model calls under way are stored. Press Ctrl-C again to lose them.');
    this.stopper.abort(new Interrupted(status));
  }

  private async playThroughPauses(
    block: Block,
    id: string,
    line: string,
    reach: (observations: number) => void,
  ) {
    const calls = this.calls!;
    const askerFor = (place: number, stopped: AbortSignal) => calls.askerFor(block, id, place, stopped);
    const models = block.players.flatMap((player) => this.players.profiles[player]?.name ?? []);
    for (let waits = 0; ; waits++) {
      try {
        return await this.playOnce(block, line, reach, askerFor);
      } catch (error) {
        const lead = models.length > 0 ? `${[...new Set(models)].join(' or ')}: ` : '';
        const isProviders = error instanceof PlayFailed && !['program', 'max-usd'].includes(error.reason);
        if (isProviders) throw new PlayFailed(error.reason, lead + error.message + calls.lastWordsOf(models));
        if (!(error instanceof PlayPaused)) throw error;
        const isStranger =
          error.reason !== 'provider-rate-limit' && !models.every((name) => calls.hasAnswered(name));
        if (isStranger && waits >= WAITS_FOR_A_STRANGER)
          throw new PlayFailed(error.reason, `${lead}${error.message} It has not answered once.`);
        await this.waitOut(error, waits, lead);
      }
    }
  }

  private async waitOut(
    { reason, message, retryAt }: PlayPaused,
    waits: number,
    lead: string,
  ): Promise<void> {
    const askedMs = retryAt.getTime() - Date.now();
    const waitMs = reason === 'provider-rate-limit' ? askedMs : Math.min(askedMs, FIRST_WAIT_MS * 2 ** waits);
    if (Date.now() > this.toldOfPauseUntil)
      this.progress.say(`${lead}${message} Trying again in ${Math.ceil(waitMs / 1000)} s.`);
    this.toldOfPauseUntil = Date.now() + waitMs;
    await sleep(waitMs, undefined, { signal: this.stopper.signal }).catch(() =>
      this.stopper.signal.throwIfAborted(),
    );
  }

  private playOnce(
    block: Block,
    line: string,
    reach: (observations: number) => void,
    askerFor?: HostServices['askerFor'],
  ): Promise<PlayedBlock> {
    const { limits, python, profiles } = this.players;
    const { signal } = this.stopper;
    const specs = block.players.map((player) => this.players.specs[player]!);
    const offersModels =
      askerFor !== undefined &&
      block.players.some((player, place) => isCode(specs[place]!) && profiles[player]);
    const host = new Host(gameNamed(block.game), {
      askerFor: askerFor!,
      report({ observations }) {
        signal.throwIfAborted();
        reach(observations);
      },
    });
    const waitsForModel = askerFor !== undefined && specs.some(mayCallModel);
    const owner = { caller: waitsForModel ? line : 'computing' };
    const play = () =>
      playOnThread(this.threads, owner, { block, specs, terms: { limits, python, offersModels } }, host);
    return this.threads
      .turnsOf(owner, waitsForModel ? 'waiting' : 'computing')
      .during(owner.caller, play, signal);
  }
}
