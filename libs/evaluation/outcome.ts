import type { BlockSummary } from '#libs/blocks';
import {
  type ComparisonResult,
  type Conduct,
  describeFault,
  failedEveryDecision,
  type Game,
  mergeConduct,
  showConduct,
  type ShownConduct,
} from '#libs/game';
import { PlayFailed } from '#libs/players';
import { compareScores } from './compare-scores.js';
import type { EvaluationPlan } from './plan.js';

export const SIDES = ['candidate', 'baseline', 'field'] as const;

export type Side = (typeof SIDES)[number];

/** A game that has its own `Comparison` adds fields to both the result and the report. */
export interface Outcome {
  readonly result: ComparisonResult;
  readonly report: Readonly<Record<Side, ShownConduct>>;
}

/** `summaries` are those of all the blocks, in order. Throws `PlayFailed` if a player never made a decision of its own. */
export function outcomeOf(game: Game, plan: EvaluationPlan, summaries: readonly BlockSummary[]): Outcome {
  const conduct = plan.names.map((_, player) =>
    mergeConduct(summaries.flatMap((summary) => summary.conduct[player] ?? [])),
  );
  conduct.forEach((each, player) => requireSomeDecision(game, plan.names[player]!, each));

  const rounds = summaries.flatMap((summary) => summary.rounds);
  const { result, report } = game.scoring.comparison?.outcome(
    plan,
    rounds.map(({ tally }) => tally),
  ) ?? {
    result: compareScores(game, rounds),
    report: {},
  };
  const [candidate, baseline, field] = [conduct[0]!, conduct[1]!, mergeConduct(conduct.slice(2))].map(
    (each) => showConduct(game, each),
  );
  return { result, report: { ...report, candidate: candidate!, baseline: baseline!, field: field! } };
}

function requireSomeDecision(game: Game, name: string, conduct: Conduct): void {
  if (!failedEveryDecision(conduct)) return;
  const printed = conduct.logs.slice(0, 10).map(({ text }) => `\n  ${text}`);
  throw new PlayFailed(
    'player-failed',
    `${name} failed all ${conduct.decisions} of its decisions, so there is nothing to score. ` +
      `The first was ${describeFault(game, showConduct(game, conduct).firstFaults[0]!)}` +
      (printed.length > 0 ? `\nIt printed:${printed.join('')}` : ''),
  );
}

export interface ObservationRow {
  readonly number: number;
  /** Each side's score with luck left in. Null where it was not kept. */
  readonly candidate: number | null;
  readonly baseline: number | null;
  /** The candidate's lead. The mean of these is the result's `score`. */
  readonly difference: number | null;
}

export const observationRows = ({ rounds }: BlockSummary): ObservationRow[] =>
  rounds.flatMap(({ first, count, scores, differences }) =>
    Array.from({ length: count }, (_, index) => ({
      number: first + index,
      candidate: scores[0]?.[index] ?? null,
      baseline: scores[1]?.[index] ?? null,
      difference: differences?.[index] ?? null,
    })),
  );
