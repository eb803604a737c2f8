import type { Schemas } from '../api/shapes';

/** The API has words of its own for poker's progress. */
export const progressOf = ({ progress }: Schemas['EvaluationSummary']) => ({
  played: progress.played ?? progress.dealsPlayed!,
  size: progress.size ?? progress.deals!,
});
