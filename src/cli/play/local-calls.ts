import { type Block, callPlaceOf } from '#libs/blocks';
import { ModelAsker } from '#libs/model-players';
import { type ModelCall, ModelClient, type ModelProfile, type Prompt } from '#libs/models';
import { isCode, type Place, PlayFailed } from '#libs/players';
import type { LocalPlayers } from './local-players.js';
import type { RunStore } from './run-store.js';
import type { SpendingCap } from './spending-cap.js';

/** The model calls of a run on this machine, with the user's own keys. Models go by their profiles' names. */
export class LocalCalls {
  underWay = 0;
  private readonly client = new ModelClient();
  private readonly answering = new Set<string>();
  private readonly lastWords = new Map<string, string>();

  constructor(
    private readonly players: LocalPlayers,
    private readonly stopping: AbortSignal,
    private readonly store: RunStore,
    private readonly cap?: SpendingCap,
  ) {}

  /** For the player at `place` in the block called `id`. */
  askerFor(block: Block, id: string, place: number, stopped: AbortSignal): ModelAsker<Place> {
    const { store } = this;
    const { names, specs, profiles, limits } = this.players;
    const player = block.players[place]!;
    const profile = profiles[player];
    if (!profile)
      throw new PlayFailed(
        'unknown-model',
        `${names[player]!} calls a model, and none is set. Set LLM_MODEL.`,
      );
    const ownTimeoutMs =
      isCode(specs[player]!) && limits.llmTimeoutMs <= profile.timeoutMs ? limits.llmTimeoutMs : undefined;
    const timed = { ...profile, timeoutMs: ownTimeoutMs ?? profile.timeoutMs };
    const call = (prompt: Prompt) =>
      this.cap?.spend(profile.name, () => this.call(timed, prompt, stopped)) ?? this.call(timed, prompt, stopped);
    return new ModelAsker(
      { ownTimeoutMs, call },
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
