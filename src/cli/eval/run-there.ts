import { randomUUID } from 'node:crypto';
import type { Outcome, Report } from '#libs/holdem-evaluation';
import { SetupError } from '../../platform/config/setup-error.js';
import type { EvaluationDeal, EvaluationView } from '../../poker/evaluations/reading/evaluation.dto.js';
import type { ArenaLine } from './arena-line.js';
import type { EvalOrder } from './options.js';
import type { ProgressBar } from './progress-bar.js';

const MAX_NAME_LENGTH = 100;
/** A mistyped address should be told quickly. */
const FIRST_CALL_PATIENCE_MS = 2000;
const INTERRUPTED = 130;

export async function runThere(order: EvalOrder, progress: ProgressBar, arena: ArenaLine): Promise<Outcome> {
  const start = { body: requestOf(order), headers: { 'idempotency-key': randomUUID() } };
  let evaluation = await arena.call<EvaluationView>('/api/evaluations', start, FIRST_CALL_PATIENCE_MS);
  const path = `/api/evaluations/${evaluation.id}`;
  process.once('SIGINT', () => {
    void arena.call(`${path}/cancel`, { body: {} }, 0).finally(() => process.exit(INTERRUPTED));
  });
  progress.say(`The report will be at ${arena.url}/evaluations/${evaluation.id}`);

  while (evaluation.status === 'running') {
    const earlierPause = evaluation.paused?.reason;
    evaluation = await arena.call<EvaluationView>(`${path}?wait=1`);
    const { paused } = evaluation;
    if (paused && paused.reason !== earlierPause)
      progress.say(`Paused, and it will go on by itself: ${paused.message}`);
    progress.show(evaluation.progress.dealsPlayed);
  }
  const { result, report, failure } = evaluation;
  if (failure) throw new SetupError(`The evaluation failed. ${failure.message}`);
  if (!result || !report)
    throw new SetupError(`The evaluation ended without a verdict: ${evaluation.status}.`);

  const mostDifferent = await Promise.all(
    report.mostDifferent.map(async ({ url, ...deal }) => {
      const { hands } = await arena.call<EvaluationDeal>(url);
      return {
        ...deal,
        hands: hands.map(({ side, seat, position, netBb, hand }) => ({ side, seat, position, netBb, hand })),
      };
    }),
  );
  return { result, report: { ...(report as Omit<Report, 'mostDifferent'>), mostDifferent } };
}

function requestOf({ plan, contenders, limits }: EvalOrder): object {
  const [candidate, baseline, ...field] = contenders.map((contender, index) => {
    if ('command' in contender)
      throw new SetupError('A cmd: program runs only on this machine: leave out --url.');
    return { name: Array.from(plan.names[index]!).slice(-MAX_NAME_LENGTH).join(''), ...contender };
  });
  const { stakes, deals, seed } = plan;
  return {
    candidate,
    baseline,
    ...(field.length > 0 && { field }),
    deals,
    seed,
    ...stakes,
    agentLimits: limits,
  };
}
