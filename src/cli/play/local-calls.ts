import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Block, callPlaceOf } from '#libs/blocks';
import { ModelAsker } from '#libs/model-players';
import { type ModelCall, ModelClient, type ModelProfile, type Prompt } from '#libs/models';
import { isModel, type Place, PlayFailed } from '#libs/players';
import type { LocalPlayers } from './local-players.js';
import type { RunStore } from './run-store.js';
import type { SpendingCap } from './spending-cap.js';

/**
 * The wait for every model's first call is limited, because a model may have no turn until another has made several
 * calls.
 */
const WAIT_FOR_FIRST_CALLS_MS = 15_000;

/** The model calls of a run on this machine, with the user's own keys. Models go by their profiles' names. */
export class LocalCalls {
  underWay = 0;
  private readonly client = new ModelClient();
  private readonly answering = new Set<string>();
  private readonly lastWords = new Map<string, string>();
  private readonly firstCalls = new Map<string, Promise<ModelCall>>();
  private readonly notYetCalled: Set<string>;
  private readonly allCalled = new AbortController();
  private firstCallsBegun: Promise<unknown> | undefined;

  /** `blocks` are those that are left to play. */
  constructor(
    private readonly players: LocalPlayers,
    blocks: readonly Block[],
    private readonly stopping: AbortSignal,
    private readonly store: RunStore,
    private readonly cap?: SpendingCap,
  ) {
    const models = blocks.flatMap((block) =>
      block.players.filter((player) => isModel(players.specs[player]!)),
    );
    this.notYetCalled = new Set(models.flatMap((player) => players.profiles[player]?.name ?? []));
  }

  /** For the player at `place` in the block called `id`. */
  askerFor(block: Block, id: string, place: number, stopped: AbortSignal): ModelAsker<Place> {
    const { store } = this;
    const { names, profiles } = this.players;
    const player = block.players[place]!;
    const profile = profiles[player];
    if (!profile)
      throw new PlayFailed(
        'unknown-model',
        `${names[player]!} calls a model, and none is set. Set LLM_MODEL.`,
      );
    const call = (prompt: Prompt) =>
      this.afterFirstCalls(
        profile.name,
        stopped,
        () =>
          this.cap?.spend(profile.name, () => this.call(profile, prompt, stopped)) ??
          this.call(profile, prompt, stopped),
      );
    return new ModelAsker(
      { call },
      {
        find: (key) => store.findCall(id, key),
        store: (at, entry) => store.addCall({ ...callPlaceOf(block, id, names, at), ...entry }),
      },
    );
  }

  hasAnswered(model: string): boolean {
    return this.answering.has(model);
  }

  /** The provider's own words for a refusal, as a sentence to add. The key is the user's own, so they may be shown. */
  lastWordsOf(models: readonly string[]): string {
    const words = models.map((model) => this.lastWords.get(model)).find(Boolean);
    return words ? ` It said: ${words}` : '';
  }

  /**
   * Each model's first call is made before any others, so a mistyped name or a wrong key costs the other models only
   * one call each.
   */
  private async afterFirstCalls(
    model: string,
    stopped: AbortSignal,
    call: () => Promise<ModelCall>,
  ): Promise<ModelCall> {
    if (!this.players.profiles.some((profile) => profile && profile.name !== model)) return call();
    if (!this.firstCalls.has(model)) {
      const first = call();
      this.firstCalls.set(model, first);
      this.notYetCalled.delete(model);
      if (this.notYetCalled.size === 0) this.allCalled.abort();
      return first;
    }
    const signal = AbortSignal.any([this.allCalled.signal, this.stopping]);
    await (this.firstCallsBegun ??= sleep(WAIT_FOR_FIRST_CALLS_MS, undefined, { signal }).catch(
      () => undefined,
    ));
    const firsts = await Promise.all(this.firstCalls.values());
    const stopsTheRun = ({ failure }: ModelCall) =>
      failure?.isTemporary === false && failure.kind !== 'prompt-refused';
    // If a call has failed for good, its block reports the cause and stops the run, and this call is never sent.
    const ending = AbortSignal.any([stopped, this.stopping]);
    if (firsts.some(stopsTheRun) && !ending.aborted) await once(ending, 'abort');
    return call();
  }

  private async call(profile: ModelProfile, prompt: Prompt, stopped: AbortSignal): Promise<ModelCall> {
    this.underWay++;
    try {
      const call = await this.client.call(profile, prompt, {
        whileQueued: AbortSignal.any([stopped, this.stopping]),
        onTry: ({ failure, detail }) => void this.lastWords.set(profile.name, failure ? detail : ''),
      });
      if (call.reply) this.answering.add(profile.name);
      return call;
    } finally {
      this.underWay--;
    }
  }
}
