import { randomUUID } from 'node:crypto';
import type { Outcome } from '#libs/evaluation';
import type {
  EvaluationDeal,
  EvaluationObservations,
  EvaluationView,
} from '../../competitions/evaluations/evaluation.dto.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { ArenaConnection } from '../play/arena-connection.js';
import { FIRST_CALL_RETRY_MS, followRun } from '../play/follow-run.js';
import { requestOf } from '../play/named-player.js';
import type { OutFolder } from '../play/out-folder.js';
import type { ProgressBar } from '../play/progress-bar.js';
import { requireOnlyLocalOptions } from '../play/settings.js';
import type { EvalOptions, EvalOrder, SavedPlan } from './options.js';
import type { Evaluated } from './run-here.js';

const INTERRUPTED = 130;

export async function runThere(
  order: EvalOrder,
  options: EvalOptions,
  progress: ProgressBar,
  out?: OutFolder<SavedPlan>,
): Promise<Evaluated> {
  requireOnlyLocalOptions(options);
  if (options.dryRun) throw new SetupError('--dry-run is for a run on this machine, or for a tournament.');
  if (out?.earlier) throw new SetupError(`${out.path} already holds an evaluation. Choose another --out.`);
  const arena = new ArenaConnection(options.url!, options.key);
  const idempotencyKey = randomUUID();
  const start = { body: bodyOf(order), headers: { 'idempotency-key': idempotencyKey } };
  await out?.open();
  const { id, versions } = await arena.call<EvaluationView>('/api/evaluations', start, FIRST_CALL_RETRY_MS);
  const path = `/api/evaluations/${id}`;
  process.once('SIGINT', () => {
    void arena.call(`${path}/cancel`, { body: {} }, 0).finally(() => process.exit(INTERRUPTED));
  });
  progress.say(`The report will be at ${arena.url}/evaluations/${id}`);

  const { result, report } = await followRun<EvaluationView>(
    arena,
    path,
    progress,
    ({ progress: { played, dealsPlayed }, modelUse }) =>
      progress.show(played ?? dealsPlayed!, order.plan.size, modelUse.costUsd),
  );
  const mostDifferent =
    report!.mostDifferent &&
    (await Promise.all(
      report!.mostDifferent.map(async ({ url, ...deal }) => {
        const { hands } = await arena.call<EvaluationDeal>(url);
        return {
          ...deal,
          hands: hands.map(({ side, seat, position, netBb, hand }) => ({
            side,
            seat,
            position,
            netBb,
            hand,
          })),
        };
      }),
    ));
  await out?.savePlan({ ...order.plan, versions }, { url: arena.url, idempotencyKey });
  await out?.write('transcripts.jsonl', await arena.download(`${path}/transcripts`));
  const whole = { ...report!, mostDifferent };
  const observations = async () =>
    (await arena.call<EvaluationObservations>(`${path}/observations`)).observations;
  return { outcome: { result: result!, report: whole } satisfies Outcome, observations };
}

function bodyOf({ plan, specs }: EvalOrder): object {
  const [candidate, baseline, ...field] = specs.map((spec, index) => requestOf(plan.names[index]!, spec));
  const { game, settings, size, seed, limits } = plan;
  return {
    game,
    candidate,
    baseline,
    ...(field.length > 0 && { field }),
    size,
    seed,
    ...(settings as object),
    agentLimits: { decideTimeoutMs: limits.decideTimeoutMs },
  };
}
