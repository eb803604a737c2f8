import { defaultField, defaultSize, type EvaluationPlan, faultInLineUp, flawInField } from '#libs/evaluation';
import type { Game } from '#libs/game';
import { type EvaluationStakes, faultInStakes } from '#libs/holdem-evaluation';
import type { PlayerSpec } from '#libs/players';
import type { AgentLimits } from '#libs/sandbox';
import { SetupError } from '../../platform/config/setup-error.js';
import { readPlayer } from '../play/named-player.js';
import { limitsOf, newSeed, requireGame, requireWithin } from '../play/settings.js';
import type { SharedOptions } from '../play/shared-options.js';

export interface EvalOptions extends SharedOptions, Partial<EvaluationStakes> {
  game: string;
  against?: string;
  field?: string[];
  deals?: number;
}

/** What `--out` keeps of an evaluation. */
export type SavedPlan = EvaluationPlan & { readonly limits: AgentLimits };

export interface EvalOrder {
  readonly game: Game;
  /** Its versions are filled in by whoever knows the models. */
  readonly plan: SavedPlan;
  /** In the order of the plan's names. */
  readonly specs: readonly PlayerSpec[];
}

/** The seed, the size and the time limit default to those of the folder's earlier run. */
export function orderOf(candidate: string, options: EvalOptions, earlier?: SavedPlan): EvalOrder {
  const game = requireGame(options.game);
  const {
    against = game.scoring.baseline,
    field = defaultField(game),
    seed = earlier?.seed ?? newSeed(),
  } = options;
  const fieldFlaw = flawInField(game, field.length);
  if (fieldFlaw) throw new SetupError(`--field ${fieldFlaw}.`);
  const settings = settingsOf(game, options);
  const players = [candidate, against, ...field].map((text) => readPlayer(text, [game]));
  const broken = players.find(({ problem }) => problem);
  if (broken) throw new SetupError(`${broken.text}: ${broken.problem!}`);

  const specs = players.map(({ spec }) => spec);
  const lineUpFault = faultInLineUp(game, settings, specs);
  if (lineUpFault) throw new SetupError(lineUpFault);
  const { deals, size = deals ?? earlier?.size ?? defaultSize(game, specs) } = options;
  if (deals !== undefined && (options.size !== undefined || game.name !== 'poker')) {
    throw new SetupError("--deals is poker's word for --size. Give only --size.");
  }
  requireWithin(
    deals === undefined ? '--size' : '--deals',
    size,
    game.scoring.sizes.min,
    game.scoring.sizes.max,
  );
  const names = players.map(({ text }) => text);
  const limits = limitsOf(options, earlier?.limits);
  return {
    game,
    specs,
    plan: {
      game: game.name,
      rulesVersion: game.rulesVersion,
      settings,
      size,
      seed,
      names,
      versions: [],
      limits,
    },
  };
}

function settingsOf(
  { name, defaultSettings }: Game,
  { startingStack, smallBlind, bigBlind, ante }: EvalOptions,
): unknown {
  const given = Object.entries({ startingStack, smallBlind, bigBlind, ante }).filter(
    ([, chips]) => chips !== undefined,
  );
  if (name !== 'poker') {
    if (given.length > 0) throw new SetupError('The stack, the blinds and the ante are for poker alone.');
    return defaultSettings;
  }
  const stakes = { ...(defaultSettings as EvaluationStakes), ...Object.fromEntries(given) };
  const fault = faultInStakes(stakes);
  if (fault) throw new SetupError(fault);
  return stakes;
}
