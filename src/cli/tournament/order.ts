import type { ModelProfile } from '#libs/models';
import { isModel, type PlayerSpec, type PlayerVersion, versionOf } from '#libs/players';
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
import { type FolderPlan, seenIn } from './folder-plan.js';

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

/** Options that are not given default to those of the folder's earlier run. */
export function orderOf(
  typed: readonly string[],
  options: TournamentOptions,
  earlier: FolderPlan | undefined,
): TournamentOrder {
  const games = [...new Set(options.game ?? earlier?.games.map(({ game }) => game) ?? ['poker'])].map(
    requireGame,
  );
  const named = typed.map((text) => readPlayer(text, games));
  requireGoodNames(
    named.map(({ name }) => name),
    typed,
    'Write name=PLAYER to choose another name.',
  );
  const specs = named.map(({ spec }) => spec);
  // On an arena, the models are the arena's.
  const profiles = options.url === undefined ? profilesOf(specs, options.concurrency) : [];

  // A size that suited bots would be very expensive with a model, so a run that adds a model must state it.
  const seen = seenIn(earlier);
  const isFirstModelIn = (game: string) =>
    specs.some(isModel) &&
    ![...seen.players, ...(earlier?.players ?? [])].some(({ versions }) => versions[game]?.kind === 'model');
  const inherited = seen.games.every(({ game }) => isFirstModelIn(game)) ? undefined : earlier;
  const { format = inherited?.format ?? defaultFormat(specs), seed = earlier?.seed ?? newSeed() } = options;
  const parts = games.map((game) => {
    const was = seen.games.find((part) => part.game === game.name);
    const part = planGame(
      game,
      format,
      specs,
      options.size ?? (isFirstModelIn(game.name) ? undefined : was?.size),
    );
    return { ...part, episodeLength: was?.episodeLength ?? part.episodeLength };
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

const withoutPrompt = (version: PlayerVersion) => ({ ...version, prompt: undefined });

/** Players and games may come and go, and a player that could not play may be mended. All else must be as it was. */
export function requireResumable(
  out: OutFolder<FolderPlan>,
  plan: TournamentPlan,
  url: string | undefined,
): void {
  if (!out.earlier) return;
  const { plan: earlier, remote } = out.earlier;
  const seen = seenIn(earlier);
  const games = plan.games.flatMap((part) => {
    const was = seen.games.find(({ game }) => game === part.game);
    const keys = ['size', 'rulesVersion', 'settings', 'field'] as const;
    return was && earlier.format === plan.format
      ? keys.map((key) => [`the ${key} of ${part.game}`, was[key], part[key]] as const)
      : [];
  });
  const players = plan.players.flatMap(({ name, versions }) => {
    const was = seen.players.find((player) => player.name === name)?.versions;
    if (!was) return [];
    // If a player is new to a game, its version there must match its version in the other games, apart from the prompt.
    const pairs = Object.entries(versions).map(([game, version]) =>
      was[game] ? [was[game], version] : [Object.values(was)[0]!, version].map(withoutPrompt),
    );
    const changed = pairs.find(([before, now]) => JSON.stringify(before) !== JSON.stringify(now));
    return changed ? [[`the player ${name}`, changed[0], changed[1]] as const] : [];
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
