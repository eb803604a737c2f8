import { join } from 'node:path';
import type { TournamentPlan } from '#libs/tournament';
import { ArenaConnection } from '../play/arena-connection.js';
import { OutFolder } from '../play/out-folder.js';
import { ProgressBar } from '../play/progress-bar.js';
import { runCommand } from '../play/run-command.js';
import { newSeed, requireOnlyLocalOptions } from '../play/settings.js';
import { printable } from '../play/words.js';
import { describeOutline, describeResults } from './describe.js';
import { orderOf, requireResumable, type TournamentOptions } from './order.js';
import { outlineHere, runHere } from './run-here.js';
import { outlineThere, runThere } from './run-there.js';

/** Model calls are paid for, so a tournament always has a folder to keep them in. */
export function runTournament(players: string[], options: TournamentOptions): Promise<void> {
  const folder = options.out ?? `tournament-${newSeed()}`;
  return runCommand(
    () => play(players, options, new OutFolder(folder, 'tournament')),
    () => folder,
  );
}

async function play(
  players: string[],
  options: TournamentOptions,
  out: OutFolder<TournamentPlan>,
): Promise<void> {
  const arena = options.url === undefined ? undefined : new ArenaConnection(options.url, options.key);
  if (arena) requireOnlyLocalOptions(options);
  const order = orderOf(players, options, out.earlier?.plan);
  requireResumable(out, order.plan, arena?.url);
  if (options.dryRun) {
    const outline = await (arena ? outlineThere(order, options, arena) : outlineHere(order));
    const free =
      outline.expected.length === 0 ? '\nNo model plays, so there are 0 calls and it costs $0.' : '';
    console.log(
      options.json
        ? JSON.stringify(outline, null, 2)
        : printable(describeOutline(outline, order.plan.seed) + free),
    );
    return;
  }

  const progress = new ProgressBar('observations');
  const running = arena
    ? runThere(order, options, progress, out, arena)
    : runHere(order, options, progress, out);
  const results = await running.finally(() => progress.clear());
  console.log(options.json ? JSON.stringify(results, null, 2) : printable(describeResults(results)));
  progress.say(`\nThe report is ${join(out.path, 'report.html')}`);
}
