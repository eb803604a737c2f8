import { runView } from '../runs/run.dto.js';
import type { EvaluationSummary, EvaluationView } from './evaluation.dto.js';
import type { Evaluation } from './evaluation.js';

export function summaryOf(evaluation: Evaluation): EvaluationSummary {
  const { plan, played, size, result } = evaluation;
  const { game, names, versions } = plan;
  const [candidate, baseline, ...field] = names as [string, string, ...string[]];
  const progress = game === 'poker' ? { dealsPlayed: played, deals: size } : { played, size };
  return { ...runView(evaluation), game, candidate, baseline, field, versions, progress, result };
}

export function viewOf(evaluation: Evaluation): EvaluationView {
  const { id, report } = evaluation;
  const mostDifferent = report?.mostDifferent?.map(
    ({ deal, position, street, holeCards, differenceBb, adjustedBb }) => ({
      ...{ deal, position, street, holeCards, differenceBb, adjustedBb },
      url: `/api/evaluations/${id}/deals/${deal}`,
    }),
  );
  return { ...summaryOf(evaluation), report: report && { ...report, mostDifferent } };
}
