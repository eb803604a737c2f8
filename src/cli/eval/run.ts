import { stringify } from 'csv-stringify/sync';
import { OutFolder } from '../play/out-folder.js';
import { ProgressBar } from '../play/progress-bar.js';
import { runCommand } from '../play/run-command.js';
import { printable } from '../play/words.js';
import { describeLogs, describeOutcome } from './describe-outcome.js';
import { type EvalOptions, orderOf, type SavedPlan } from './options.js';
import { runHere } from './run-here.js';
import { runThere } from './run-there.js';

export function runEval(player: string, options: EvalOptions): Promise<void> {
  return runCommand(
    () => evaluate(player, options),
    () => options.out,
  );
}

async function evaluate(player: string, options: EvalOptions): Promise<void> {
  const out = options.out === undefined ? undefined : new OutFolder<SavedPlan>(options.out, 'evaluation');
  const order = orderOf(player, options, out?.earlier?.plan);
  const { game, plan } = order;
  const progress = new ProgressBar(game.scoring.observation[1]);
  const run = options.url === undefined ? runHere : runThere;
  const evaluated = await run(order, options, progress, out).finally(() => progress.clear());
  if (!evaluated) return;

  const { outcome } = evaluated;
  const [candidate, baseline, ...field] = plan.names;
  const whole = { game: game.name, candidate, baseline, field, seed: plan.seed, ...outcome };
  await out?.writeJson('results.json', whole);
  await out?.write('observations.csv', [stringify(await evaluated.observations(), { header: true })]);
  for (const line of describeLogs(game, plan, outcome)) progress.say(line);
  console.log(
    options.json ? JSON.stringify(whole, null, 2) : printable(describeOutcome(game, plan, outcome)),
  );
}
