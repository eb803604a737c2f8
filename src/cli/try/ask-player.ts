import { constants } from 'node:os';
import { type Decided, decideOnThread, Host } from '#libs/blocks';
import type { Game } from '#libs/game';
import { ModelAsker, type TranscriptEntry } from '#libs/model-players';
import { ModelClient, type ModelProfile, type Prompt } from '#libs/models';
import { isCode, type Place, PlayFailed, type PlayerSpec, PlayPaused } from '#libs/players';
import { Threads } from '#libs/threads';
import { SetupError } from '../../platform/config/setup-error.js';
import { profilesOf, pythonFor } from '../play/local-players.js';
import { limitsOf } from '../play/settings.js';
import type { TryOptions } from './run.js';

export interface Tried extends Decided {
  readonly calls: readonly TranscriptEntry[];
}

/**
 * Asks for one decision, on this machine, with the user's own keys. Throws a `SetupError` if the player cannot be
 * asked.
 */
export async function askPlayer(
  game: Game,
  spec: PlayerSpec,
  view: object,
  options: TryOptions,
): Promise<Tried> {
  const [profile] = profilesOf([spec]);
  const terms = {
    limits: limitsOf(options),
    python: await pythonFor([spec], options.trusted),
    offersModels: isCode(spec) && profile !== undefined,
  };
  const model = profile && new OwnModel(profile);
  const host = new Host(game, { askerFor: () => model!.asker });
  // An exit ends the player's processes, which a signal alone would leave running.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  const threads = new Threads({ yields: false });
  try {
    const order = { game: game.name, spec, terms, view, randomKey: options.randomKey ?? '' };
    return { ...(await decideOnThread(threads, { caller: 'try' }, order, host)), calls: model?.calls ?? [] };
  } catch (error) {
    if (error instanceof PlayFailed || error instanceof PlayPaused)
      throw new SetupError(error.message + (model?.refusal ? ` It said: ${model.refusal}` : ''));
    if (!('policy' in spec)) throw error;
    throw new SetupError(
      `${spec.policy} cannot play a view that no game could have reached: ${(error as Error).message}`,
    );
  } finally {
    await threads.close();
  }
}

/** Makes every call anew, and keeps it to be shown. */
class OwnModel {
  readonly calls: TranscriptEntry[] = [];
  /** The provider's own words. The key is the user's own, so they may be shown. */
  refusal = '';
  readonly asker: ModelAsker<Place>;

  constructor(profile: ModelProfile) {
    const client = new ModelClient();
    const call = (prompt: Prompt) =>
      client.call(profile, prompt, {
        onTry: ({ failure, detail }) => void (this.refusal = failure ? detail : ''),
      });
    this.asker = new ModelAsker(
      { call },
      { find: () => undefined, store: (_, entry) => void this.calls.push(entry) },
    );
  }
}
