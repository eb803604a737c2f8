import type { BlockSummary } from '#libs/blocks';
import type { Mark, Standing, TournamentResults } from '#libs/tournament';

const PRIVATE = 'Only its author and the organiser can read this error.';

/** A stored format: how one contender did. */
export interface Placing {
  /** As in a `ContestPlan`. */
  readonly id: string;
  /** Null for a mark, and for code that failed every decision in a game. */
  readonly rank: number | null;
  readonly rankRange: [number, number] | null;
  /** The game's, or with several games the overall one. Null for whoever has none in one of them. */
  readonly score: number | null;
  readonly ci95: [number, number] | null;
  readonly scoresByGame: Record<string, number>;
  readonly faults: number | null;
}

/** Best first. `ids` are in the order of the results' players. */
export function placingsOf(
  { players, games, overall }: TournamentResults,
  ids: readonly string[],
): Placing[] {
  const byName = <Row extends Mark>({ standings, marks = [] }: { standings: Row[]; marks?: Mark[] }) =>
    new Map<string, Mark & Partial<Row>>([...standings, ...(marks as Row[])].map((row) => [row.player, row]));
  const inGames = Object.entries(games).map(([game, ranking]) => ({ game, rows: byName(ranking) }));
  const deciding = byName<Standing>(overall ?? Object.values(games)[0]!);
  const placings = players.map(({ name }, player): Placing => {
    const own = inGames.flatMap(({ game, rows }) => (rows.has(name) ? [{ game, ...rows.get(name)! }] : []));
    const { rank = null, rankRange = null, score = null, ci95 = null } = deciding.get(name) ?? {};
    return {
      ...{ id: ids[player]!, rank, rankRange, score, ci95 },
      scoresByGame: Object.fromEntries(own.map((row) => [row.game, row.score])),
      faults: rank === null ? null : own.reduce((sum, { faults = 0 }) => sum + faults, 0),
    };
  });
  return placings.sort((one, other) => (other.score ?? -Number.MAX_VALUE) - (one.score ?? -Number.MAX_VALUE));
}

/** What code printed, and what its errors say, can quote the code. Published figures are made from what is left. */
export const withoutPrivateText = ({ rounds, conduct }: BlockSummary): BlockSummary => ({
  rounds,
  conduct: conduct.map((own) => ({
    ...own,
    logs: [],
    firstFaults: own.firstFaults.map(({ kind, observation }) => ({ kind, observation, message: PRIVATE })),
  })),
});
