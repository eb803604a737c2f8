import { ArenaLine } from './arena-line.js';
import { describeOutcome } from './describe-outcome.js';
import { type EvalOptions, orderOf } from './options.js';
import { ProgressBar } from './progress-bar.js';
import { runHere } from './run-here.js';
import { runThere } from './run-there.js';

export async function runEval(player: string, options: EvalOptions): Promise<void> {
  const order = orderOf(player, options);
  const { plan } = order;
  const progress = new ProgressBar(plan.deals);
  const running =
    options.url === undefined
      ? runHere(order, progress)
      : runThere(order, progress, new ArenaLine(options.url, options.key));
  const outcome = await running.finally(() => progress.clear());

  const [candidate, baseline, ...field] = plan.names;
  const whole = { candidate, baseline, field, seed: plan.seed, ...outcome };
  console.log(options.json ? JSON.stringify(whole, null, 2) : describeOutcome(plan, outcome));
}
