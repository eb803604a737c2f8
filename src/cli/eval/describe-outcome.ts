import { type EvaluationPlan, type Outcome, type ScoreComparison, SIDES } from '#libs/evaluation';
import {
  describeFault,
  describeWhereabouts,
  fewestDifferingIn,
  type Game,
  type ShownConduct,
} from '#libs/game';
import type { Report, Result } from '#libs/holdem-evaluation';
import { describeModelUse, signed, whole } from '../play/words.js';
import { pokerDetails, pokerSummary } from './describe-poker.js';

const LOG_LINES_SHOWN = 40;

const namesOfSides = ({ names }: EvaluationPlan) => [names[0]!, names[1]!, 'The field'];

/** The report for a person. The verdict comes last, where the eye is when the command ends. */
export function describeOutcome(game: Game, plan: EvaluationPlan, { result, report }: Outcome): string {
  const isPoker = game.name === 'poker';
  const sections = [
    ...(isPoker ? pokerDetails(result as Result, report as Outcome['report'] & Report) : []),
    SIDES.flatMap((side, index) => conduct(game, namesOfSides(plan)[index]!, report[side])),
    isPoker ? pokerSummary(plan, result as Result) : summary(game, plan, result as ScoreComparison),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** The start of what the players printed. */
export function describeLogs(game: Game, plan: EvaluationPlan, { report }: Outcome): string[] {
  return SIDES.flatMap((side, index) => {
    const { logs } = report[side];
    const name = namesOfSides(plan)[index]!;
    const lines = logs
      .slice(0, LOG_LINES_SHOWN)
      .map((log) => `${name}, ${describeWhereabouts(game, log)}: ${log.text}`);
    return logs.length > lines.length
      ? [...lines, `${name} printed more. --json has its first ${whole(logs.length)} lines.`]
      : lines;
  });
}

function conduct(
  game: Game,
  name: string,
  { decisions, faults, firstFaults, model }: ShownConduct,
): string[] {
  const lines = firstFaults.map(
    (fault) =>
      `${name} lost ${whole(faults[fault.kind]!)} of ${whole(decisions)} decisions to "${fault.kind}". First ${describeFault(game, fault)}`,
  );
  return model.calls === 0 ? lines : [...lines, describeModelUse(name, model)];
}

function summary(
  { scoring }: Game,
  { names, size, seed }: EvaluationPlan,
  result: ScoreComparison,
): string[] {
  const { score, ci95, verdict, differing } = result;
  const several = scoring.observation[1];
  const sides = [result.candidate, result.baseline].map(({ score: own, measures }, side) => {
    const figures = Object.entries(measures).map(([name, value]) => `, ${name} ${value.toFixed(2)}`);
    return `${names[side]!}: ${scoring.unit} ${own.toFixed(3)}${figures.join('')}`;
  });
  const doubt =
    differing < fewestDifferingIn(scoring)
      ? `the two scored differently in ${differing === 0 ? 'none' : `only ${differing}`} of the ${several}.`
      : 'the interval includes 0. A larger --size would narrow it.';
  return [
    ...sides,
    `${whole(size)} ${several} (seed ${seed}).`,
    `A lead of ${signed(score, 3)}, 95% interval ${signed(ci95[0], 3)} to ${signed(ci95[1], 3)}.`,
    verdict === 'inconclusive' ? `Inconclusive: ${doubt}` : `${names[0]!} is ${verdict} than ${names[1]!}.`,
  ];
}
