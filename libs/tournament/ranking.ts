import type { Verdict } from '#libs/game';
import { Seed } from '#libs/seeded-random';
import {
  type Bounds,
  type Estimate,
  estimateLead,
  estimateScore,
  meanOf,
  NORMAL_975,
  studentQuantile,
} from '#libs/statistics';

const RESAMPLES = 2000;
/**
 * Resampling only has to show how the players' scores move together, so observations are summed into this many batches
 * at most.
 */
const MOST_BATCHES = 200;

/** One game's scores, by player and then by observation. The players share the observations. */
export interface Scores {
  readonly byPlayer: readonly Float64Array[];
  readonly bounds: Bounds | undefined;
  readonly roundLength: number;
  readonly fewestDiffering: number;
  /** Players are ranked by the sum, over the games, of weight * (score - centre). */
  readonly weight: number;
  readonly centre: number;
}

export interface Standing {
  readonly player: string;
  readonly score: number;
  readonly ci95: [number, number];
  /** Equal scores share a rank. */
  readonly rank: number;
  /** The best and the worst rank that the verdicts leave open. */
  readonly rankRange: [number, number];
}

export interface Pair {
  readonly a: string;
  readonly b: string;
  /** The score of `a` less that of `b`. */
  readonly difference: number;
  /** The interval is widened so that the intervals of all pairs hold at once. */
  readonly ci95: [number, number];
  readonly verdict: Verdict;
}

export type Mark = Pick<Standing, 'player' | 'score' | 'ci95'>;

export interface Ranking {
  /** Best first. */
  readonly standings: Standing[];
  /** Each pair once, with `a` the higher in the standings. */
  readonly pairs: Pair[];
  /** The players that are scored but not ranked, best first. It is left out if there are none. */
  readonly marks?: Mark[];
}

export const rounded = (value: number): number => Number(value.toFixed(6)) + 0;

export interface RankingOrder {
  readonly names: readonly string[];
  readonly games: readonly Scores[];
  /** Among equal players, some verdict is false in this share of rankings at most. */
  readonly risk: number;
  /** Those of the names that get a score and no rank. */
  readonly marks?: readonly string[];
}

export function rank({ names, games, risk, marks = [] }: RankingOrder): Ranking {
  const scores = names.map((_, player) =>
    rounded(
      games.reduce(
        (sum, { byPlayer, weight, centre }) => sum + weight * (meanOf(byPlayer[player]!) - centre),
        0,
      ),
    ),
  );
  const bestFirst = names
    .map((_, player) => player)
    .sort((one, other) => scores[other]! - scores[one]! || (names[one]! < names[other]! ? -1 : 1));
  const isMark = (player: number) => marks.includes(names[player]!);
  const order = bestFirst.filter((player) => !isMark(player));
  const couples = order.flatMap((a, index) => order.slice(index + 1).map((b): [number, number] => [a, b]));
  const z = criticalPoint(games, order, risk);
  const pairs = couples.map(([a, b]): Pair => ({ a: names[a]!, b: names[b]!, ...compare(games, a, b, z) }));

  const [above, below] = [new Map<string, number>(), new Map<string, number>()];
  for (const { a, b } of pairs.filter(({ verdict }) => verdict === 'better')) {
    below.set(a, (below.get(a) ?? 0) + 1);
    above.set(b, (above.get(b) ?? 0) + 1);
  }
  const scored = (index: number): Mark => ({
    player: names[index]!,
    score: scores[index]!,
    ci95: intervalOf(games, index, scores[index]!),
  });
  const standings = order.map(scored).map((own, _, all): Standing => ({
    ...own,
    rank: 1 + all.filter(({ score }) => score > own.score).length,
    rankRange: [1 + (above.get(own.player) ?? 0), all.length - (below.get(own.player) ?? 0)],
  }));
  return { standings, pairs, ...(bestFirst.some(isMark) && { marks: bestFirst.filter(isMark).map(scored) }) };
}

function intervalOf(games: readonly Scores[], player: number, score: number): [number, number] {
  const parts = games.map(({ byPlayer, bounds, roundLength }) =>
    estimateScore(byPlayer[player]!, bounds, roundLength),
  );
  const estimate = weighed(games, parts);
  if (games.length > 1) return around(score, { ...estimate, mean: score }, NORMAL_975);
  return around(score, estimate, NORMAL_975, games[0]!.bounds);
}

function compare(games: readonly Scores[], a: number, b: number, z: number): Omit<Pair, 'a' | 'b'> {
  const leads = games.map(({ byPlayer }) => byPlayer[a]!.map((score, index) => score - byPlayer[b]![index]!));
  const difference = rounded(games.reduce((sum, { weight }, game) => sum + weight * meanOf(leads[game]!), 0));
  const parts = games.map(({ bounds, roundLength }, game) => estimateLead(leads[game]!, bounds, roundLength));
  const bounds = games.length === 1 ? games[0]!.bounds : undefined;
  const ci95 = around(
    difference,
    weighed(games, parts),
    z,
    bounds && [bounds[0] - bounds[1], bounds[1] - bounds[0]],
  );
  const differEnough = games.some(
    ({ fewestDiffering }, game) => leads[game]!.filter((lead) => lead !== 0).length >= fewestDiffering,
  );
  return { difference, ci95, verdict: differEnough && ci95[0] > 0 ? 'better' : 'inconclusive' };
}

/** The games are independent, so their variances add up. The degrees of freedom follow Welch's formula. */
function weighed(games: readonly Scores[], parts: readonly Estimate[]): Omit<Estimate, 'margin'> {
  const sum = (of: (part: Estimate, weight: number) => number) =>
    parts.reduce((total, part, game) => total + of(part, games[game]!.weight), 0);
  const variance = sum(({ standardError }, weight) => (weight * standardError) ** 2);
  const unsureness = sum(({ standardError, freedom }, weight) => (weight * standardError) ** 4 / freedom);
  return {
    mean: sum(({ mean }, weight) => weight * mean),
    standardError: Math.sqrt(variance),
    freedom: unsureness > 0 ? variance ** 2 / unsureness : Infinity,
  };
}

function around(
  figure: number,
  estimate: Omit<Estimate, 'margin'>,
  z: number,
  [least, most]: Bounds = [-Infinity, Infinity],
): [number, number] {
  const { mean, standardError, freedom } = estimate;
  const margin = studentQuantile(freedom, z) * standardError;
  return [
    rounded(Math.max(least, Math.min(figure, mean - margin))),
    rounded(Math.min(most, Math.max(figure, mean + margin))),
  ];
}

/**
 * Gives the number of standard errors that the largest chance difference among all pairs exceeds with probability
 * `risk`. Each resample weights the shared observations at random, so pairs that move together are not counted twice.
 */
function criticalPoint(games: readonly Scores[], players: readonly number[], risk: number): number {
  const batches = players.map((player) =>
    Float64Array.from(games.flatMap((game) => centredBatches(game, player))),
  );
  const pairs = batches
    .flatMap((own, a) =>
      batches
        .slice(0, a)
        .map((other, b) => ({ a, b, scale: Math.hypot(...own.map((sum, batch) => sum - other[batch]!)) })),
    )
    .filter(({ scale }) => scale > 0);
  if (pairs.length === 0) return NORMAL_975;

  const random = Seed.from('resampling').stream();
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  const largest = Float64Array.from({ length: RESAMPLES }, () => {
    const weights = batches[0]!.map(normal);
    const shifts = batches.map((sums) =>
      sums.reduce((total, sum, batch) => total + sum * weights[batch]!, 0),
    );
    return pairs.reduce(
      (most, { a, b, scale }) => Math.max(most, Math.abs(shifts[a]! - shifts[b]!) / scale),
      0,
    );
  }).sort();
  return Math.max(NORMAL_975, largest[Math.ceil((1 - risk) * RESAMPLES)]!);
}

function centredBatches({ byPlayer, weight }: Scores, player: number): number[] {
  const scores = byPlayer[player]!;
  const mean = meanOf(scores);
  const batches = new Array<number>(Math.min(MOST_BATCHES, scores.length)).fill(0);
  scores.forEach(
    (score, index) => (batches[index % batches.length]! += (weight * (score - mean)) / scores.length),
  );
  return batches;
}
