import type { PlannedPlayer, GamePlan, TournamentPlan } from '#libs/tournament';

/** What later runs in a folder must agree with: every game that it has had, and every player that could play. */
export interface Seen {
  readonly games: readonly GamePlan[];
  readonly players: readonly PlannedPlayer[];
}

/** A stored format: the plan of a folder's last run, with what all its runs have seen. */
export interface FolderPlan extends TournamentPlan {
  readonly seen?: Seen;
}

export const seenIn = (plan: FolderPlan | undefined): Seen =>
  plan?.seen ?? { games: plan?.games ?? [], players: plan?.players.filter(loads) ?? [] };

const loads = ({ notLoaded }: PlannedPlayer) => notLoaded === undefined;

/** The players named in `failed` are forgotten, so that they can be mended. */
export function folderPlanOf(
  plan: TournamentPlan,
  earlier: FolderPlan | undefined,
  failed: readonly string[] = [],
): FolderPlan {
  const seen = seenIn(earlier);
  const games = new Map([...seen.games, ...plan.games].map((part) => [part.game, part]));
  const players = new Map(seen.players.map((player) => [player.name, player]));
  for (const { name, versions } of plan.players.filter(loads))
    players.set(name, { name, versions: { ...players.get(name)?.versions, ...versions } });
  for (const name of failed) players.delete(name);
  return { ...plan, seen: { games: [...games.values()], players: [...players.values()] } };
}
