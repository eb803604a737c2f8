import type { ModelProfile } from '#libs/models';
import { isModel, type PlayerSpec, versionOf } from '#libs/players';
import {
  defaultFormat,
  type Format,
  planGame,
  requireEnoughLoaded,
  requireGoodNames,
  type TournamentPlan,
} from '#libs/tournament';
import { profilesOf } from '../play/local-players.js';
import { readPlayer } from '../play/named-player.js';
import type { OutFolder } from '../play/out-folder.js';
import { limitsOf, newSeed, requireGame } from '../play/settings.js';
import type { SharedOptions } from '../play/shared-options.js';

export interface TournamentOptions extends SharedOptions {
  game?: string[];
  format?: Format;
}

/** Both lists are in the order of the plan's players. */
export interface TournamentOrder {
  readonly plan: TournamentPlan;
  readonly specs: readonly PlayerSpec[];
  readonly profiles: readonly (ModelProfile | undefined)[];
}

/** What an earlier run in the folder had stands where nothing is given. */
export function orderOf(
  typed: readonly string[],
  options: TournamentOptions,
  earlier: TournamentPlan | undefined,
): TournamentOrder {
  const games = [...new Set(options.game ?? earlier?.games.map(({ game }) => game) ?? ['poker'])].map(
    requireGame,
  );
  const named = typed.map((text) => readPlayer(text, games));
  requireGoodNames(named.map(({ name }) => name));
  const specs = named.map(({ spec }) => spec);
  // On an arena, the models are the arena's.
  const profiles = options.url === undefined ? profilesOf(specs, options.concurrency) : [];

  // A size that suited bots would cost a fortune with a model, so it has to be asked for.
  const isFirstModel =
    specs.some(isModel) &&
    !earlier?.players.some(({ versions }) => Object.values(versions)[0]?.kind === 'model');
  const inherited = isFirstModel ? undefined : earlier;
  const { format = inherited?.format ?? defaultFormat(specs), seed = earlier?.seed ?? newSeed() } = options;
  const parts = games.map((game) => {
    const partIn = (plan?: TournamentPlan) => plan?.games.find((part) => part.game === game.name);
    const part = planGame(game, format, specs, options.size ?? partIn(inherited)?.size);
    return { ...part, episodeLength: partIn(earlier)?.episodeLength ?? part.episodeLength };
  });
  const players = named.map(({ name, spec, problem }, player) => ({
    name,
    versions: Object.fromEntries(games.map((game) => [game.name, versionOf(spec, game, profiles[player])])),
    notLoaded: problem,
  }));
  requireEnoughLoaded(players);
  return {
    plan: { seed, format, games: parts, players, limits: limitsOf(options, earlier?.limits) },
    specs,
    profiles,
  };
}

/** Players and games may come and go, and a player that did not load may be mended. All else must be as it was. */
export function requireResumable(
  out: OutFolder<TournamentPlan>,
  plan: TournamentPlan,
  url: string | undefined,
): void {
  if (!out.earlier) return;
  const { plan: earlier, remote } = out.earlier;
  const games = plan.games.flatMap((part) => {
    const was = earlier.games.find(({ game }) => game === part.game);
    const keys = ['size', 'rulesVersion', 'settings', 'field'] as const;
    return was && earlier.format === plan.format
      ? keys.map((key) => [`the ${key} of ${part.game}`, was[key], part[key]] as const)
      : [];
  });
  const players = plan.players.flatMap(({ name, versions }) => {
    const was = earlier.players.find((player) => player.name === name && player.notLoaded === undefined);
    const shared = Object.keys(versions).filter((game) => was?.versions[game]);
    const game = shared.find(
      (each) => JSON.stringify(was!.versions[each]) !== JSON.stringify(versions[each]),
    );
    return game ? [[`the player ${name}`, was!.versions[game], versions[game]] as const] : [];
  });
  // An arena plays a tournament whole, so nothing can be added to one.
  const lists = (each: TournamentPlan) => [
    each.players.map(({ name }) => name),
    each.games.map(({ game }) => game),
  ];
  out.requireSame([
    ['--url', remote?.url, url],
    ['the seed', earlier.seed, plan.seed],
    ['the format', earlier.format, plan.format],
    ['--decide-timeout-ms', earlier.limits.decideTimeoutMs, plan.limits.decideTimeoutMs],
    ...games,
    ...players,
    ...(remote ? [['the list of players and games', lists(earlier), lists(plan)] as const] : []),
  ]);
}
