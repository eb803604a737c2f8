import type { RoundSummary } from '#libs/blocks';
import { type ComparisonResult, fewestDifferingIn, type Game } from '#libs/game';
import { estimateLead, meanOf } from '#libs/statistics';

export interface SideFigures {
  readonly score: number;
  /** The means of the game's measures, such as the queries used. */
  readonly measures: Readonly<Record<string, number>>;
}

export interface ScoreComparison extends ComparisonResult {
  /** The observations in which the two scored differently. */
  readonly differing: number;
  readonly candidate: SideFigures;
  readonly baseline: SideFigures;
}

const rounded = (value: number) => Math.round(value * 10_000) / 10_000 + 0;

/** For a game with no comparison of its own: the mean of the differences between the two scores. */
export function compareScores({ scoring }: Game, rounds: readonly RoundSummary[]): ScoreComparison {
  const differences = rounds.flatMap((round) => round.differences!);
  const score = meanOf(differences);
  const span = scoring.range ? scoring.range[1] - scoring.range[0] : Infinity;
  const { mean, margin } = estimateLead(differences, scoring.range, rounds[0]!.count);
  const [low, high] = [
    Math.max(-span, Math.min(score, mean - margin)),
    Math.min(span, Math.max(score, mean + margin)),
  ];
  const differing = differences.filter((difference) => difference !== 0).length;
  const isSettled = differing >= fewestDifferingIn(scoring) && (low > 0 || high < 0);
  const figuresOf = (side: number): SideFigures => ({
    score: rounded(meanOf(rounds.flatMap(({ scores }) => scores[side]!))),
    measures: Object.fromEntries(
      Object.keys(rounds[0]!.measures).map((name) => [
        name,
        rounded(meanOf(rounds.flatMap(({ measures }) => measures[name]![side]!))),
      ]),
    ),
  });
  return {
    score: rounded(score),
    ci95: [rounded(low), rounded(high)],
    verdict: isSettled ? (score > 0 ? 'better' : 'worse') : 'inconclusive',
    differing,
    candidate: figuresOf(0),
    baseline: figuresOf(1),
  };
}
