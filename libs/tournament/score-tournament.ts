import type { BlockResult } from '#libs/blocks';
import {
  type Conduct,
  describeFault,
  emptyConduct,
  failedEveryDecision,
  faultCount,
  fewestDifferingIn,
  type Game,
  mergeConduct,
  showConduct,
} from '#libs/game';
import { estimateScore, meanOf } from '#libs/statistics';
import type { GameFinder } from './meetings.js';
import type { GamePlan, TournamentPlan } from './plan.js';
import { PlayerTotals } from './player-totals.js';
import { rank, type Ranking, type RankingOrder, type Scores } from './ranking.js';
import type { GameResults, TournamentResults } from './results.js';

/** The share of tournaments among equal players in which any verdict at all may be false. */
const RISK = 0.05;

const NO_OPPONENT = 'No opponent was left for it.';

/** Gives every played block, afresh on each call, so that they need not all be held at once. */
export type BlockSource = () => AsyncIterable<BlockResult> | Iterable<BlockResult>;

/** Does what `rank` does. With hundreds of players that takes many seconds, so a server does it on a thread. */
export type Ranker = (order: RankingOrder) => Ranking | Promise<Ranking>;

type RankOn = (names: readonly string[], games: readonly Scores[]) => Promise<Ranking>;

/** Why a trial's player did not load, if it did not. */
export function loadingFaultIn({ summary }: BlockResult): string | undefined {
  const fault = summary.conduct[0]!.firstFaults.find(({ whileLoading }) => whileLoading);
  if (!fault) return undefined;
  const place = [fault.file, fault.line === undefined ? undefined : `line ${fault.line}`]
    .filter(Boolean)
    .join(', ');
  return `${place ? `${place}: ` : ''}${fault.message}`;
}

/** The names of those that failed every decision in some game. */
export const failedPlayersIn = ({ games }: TournamentResults): string[] =>
  Object.values(games).flatMap(({ unranked }) =>
    unranked.filter(({ cause }) => cause !== NO_OPPONENT).map(({ player }) => player),
  );

export async function scoreTournament(
  plan: TournamentPlan,
  blocks: BlockSource,
  gameNamed: GameFinder,
  ranker: Ranker = rank,
): Promise<TournamentResults> {
  const causes = await causesOfExclusion(plan, blocks, gameNamed);
  const totals = new Map(
    plan.games.map(({ game, size }) => [game, plan.players.map(() => new PlayerTotals(size))]),
  );
  for await (const result of blocks()) {
    const { game, players, ranked } = result.block;
    const meeting = players.slice(0, ranked);
    if (meeting.some((player) => causes.get(game)!.has(player))) continue;
    meeting.forEach((player, place) => {
      const opponent = ranked === 2 ? plan.players[meeting[1 - place]!]!.name : null;
      totals.get(game)![player]!.add(result, place, opponent);
    });
  }

  const risk = RISK / (plan.games.length === 1 ? 1 : plan.games.length + 1);
  const marks = plan.players.flatMap(({ name, markIn }) => (markIn ? [name] : []));
  const rankOn: RankOn = async (names, scores) => ranker({ names, games: scores, risk, marks });
  const games: Record<string, GameResults> = {};
  for (const part of plan.games) {
    const { game } = part;
    games[game] = await gameResults(
      gameNamed(game),
      plan,
      part,
      totals.get(game)!,
      causes.get(game)!,
      rankOn,
    );
  }
  const overall = plan.games.length > 1 ? await overallRanking(plan, totals, gameNamed, rankOn) : null;
  const { seed, format, players, limits } = plan;
  return { formatVersion: 1, seed, format, players, limits, games, overall };
}

/** By game and then by player, for those that made no decision of their own. */
async function causesOfExclusion(plan: TournamentPlan, blocks: BlockSource, gameNamed: GameFinder) {
  const conduct = new Map(plan.games.map(({ game }) => [game, plan.players.map(emptyConduct)]));
  for await (const { block, summary } of blocks()) {
    const ofGame = conduct.get(block.game)!;
    block.players.slice(0, block.ranked).forEach((player, place) => {
      ofGame[player] = mergeConduct([ofGame[player]!, { ...summary.conduct[place]!, logs: [] }]);
    });
  }
  const causeOf = (game: Game, failed: Conduct) =>
    `It failed all ${failed.decisions} of its decisions. The first was ${describeFault(game, showConduct(game, failed).firstFaults[0]!)}`;
  return new Map(
    Array.from(conduct, ([game, all]) => {
      const failures = all.flatMap((each, player) =>
        failedEveryDecision(each) ? [[player, causeOf(gameNamed(game), each)] as const] : [],
      );
      return [game, new Map(failures)];
    }),
  );
}

function scoresOf({ scoring }: Game, { episodeLength }: GamePlan, players: readonly PlayerTotals[]): Scores {
  return {
    byPlayer: players.map((totals) => totals.scores()),
    bounds: scoring.range,
    roundLength: episodeLength,
    fewestDiffering: fewestDifferingIn(scoring),
    weight: 1,
    centre: 0,
  };
}

async function gameResults(
  game: Game,
  plan: TournamentPlan,
  part: GamePlan,
  all: readonly PlayerTotals[],
  causes: Map<number, string>,
  rankOn: RankOn,
): Promise<GameResults> {
  const totals = new Map(
    plan.players.flatMap(({ name }, player) =>
      all[player]!.hasPlayed ? [[name, all[player]!] as const] : [],
    ),
  );
  const { standings, pairs, marks } = await rankOn(
    [...totals.keys()],
    [scoresOf(game, part, [...totals.values()])],
  );
  const unranked = plan.players.flatMap(({ name, notLoaded, markIn }, player) =>
    notLoaded !== undefined || markIn || totals.has(name)
      ? []
      : [{ player: name, cause: causes.get(player) ?? NO_OPPONENT }],
  );
  const { rulesVersion, settings, size, episodeLength, field } = part;
  return {
    ...{
      unit: game.scoring.unit,
      observation: game.scoring.observation[0],
      size,
      episodeLength,
      field,
      rulesVersion,
      settings,
    },
    standings: standings.map((standing) => {
      const own = totals.get(standing.player)!;
      const { decisions, faults: faultsByKind, firstFaults, model } = showConduct(game, own.conduct);
      const { best, worst, faulty } = own;
      const modelUse = model.calls > 0 ? model : null;
      return {
        ...standing,
        faults: faultCount(own.conduct),
        decisions,
        faultsByKind,
        firstFaults,
        measures: own.measures(),
        modelUse,
        best,
        worst,
        faulty,
      };
    }),
    pairs: pairs.map((pair) => ({ ...pair, headToHead: totals.get(pair.a)!.scoreAgainst(pair.b) })),
    ...(marks && { marks }),
    unranked,
  };
}

/**
 * Each game's scores are divided by their spread among the players, with their errors added, so that a game of pure
 * noise moves nobody far.
 */
function overallRanking(
  plan: TournamentPlan,
  totals: Map<string, PlayerTotals[]>,
  gameNamed: GameFinder,
  rankOn: RankOn,
): Promise<Ranking> {
  const players = plan.players
    .map((_, player) => player)
    .filter((player) => [...totals.values()].every((all) => all[player]!.hasPlayed));
  const games = plan.games.map((part): Scores => {
    const scores = scoresOf(
      gameNamed(part.game),
      part,
      players.map((player) => totals.get(part.game)![player]!),
    );
    const ranked = scores.byPlayer.filter((_, place) => !plan.players[players[place]!]!.markIn);
    if (ranked.length === 0) return { ...scores, weight: 0 };
    const means = ranked.map(meanOf);
    const centre = meanOf(means.toSorted((one, other) => one - other));
    const squares = ranked.map(
      (own, player) =>
        (means[player]! - centre) ** 2 +
        estimateScore(own, scores.bounds, scores.roundLength).standardError ** 2,
    );
    const spread = Math.sqrt(meanOf(squares.sort((one, other) => one - other)));
    return { ...scores, centre, weight: spread > 0 ? 1 / (spread * plan.games.length) : 0 };
  });
  return rankOn(
    players.map((player) => plan.players[player]!.name),
    games,
  );
}
