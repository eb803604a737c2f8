import { join } from 'node:path';
import { isModel } from '#libs/players';
import type { TournamentEstimate } from '../../competitions/tournaments/tournament.dto.js';
import { SetupError } from '../../platform/config/setup-error.js';
import { ArenaConnection } from '../play/arena-connection.js';
import { FolderStore } from '../play/folder-store.js';
import { OutFolder } from '../play/out-folder.js';
import { ProgressBar } from '../play/progress-bar.js';
import { runCommand } from '../play/run-command.js';
import { newSeed, requireOnlyLocalOptions } from '../play/settings.js';
import { printable } from '../play/words.js';
import { describeOutline, describeResults } from './describe.js';
import type { FolderPlan } from './folder-plan.js';
import { orderOf, requireResumable, type TournamentOptions, type TournamentOrder } from './order.js';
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
  out: OutFolder<FolderPlan>,
): Promise<void> {
  const arena = options.url === undefined ? undefined : new ArenaConnection(options.url, options.key);
  if (arena) requireOnlyLocalOptions(options);
  const order = orderOf(players, options, out.earlier?.plan);
  requireResumable(out, order.plan, arena?.url);
  if (options.dryRun) return showOutline(order, options, out, arena);

  const progress = new ProgressBar('observations');
  const running = arena
    ? runThere(order, options, progress, out, arena)
    : runHere(order, options, progress, out);
  const results = await running.finally(() => progress.clear());
  console.log(options.json ? JSON.stringify(results, null, 2) : printable(describeResults(results)));
  progress.say(`\nThe report is ${join(out.path, 'report.html')}`);
  if (Object.values(results.games).every(({ standings }) => standings.length === 0))
    throw new SetupError('Nobody is ranked: each player failed every decision, or had no opponent left.');
}

async function showOutline(
  order: TournamentOrder,
  options: TournamentOptions,
  out: OutFolder<FolderPlan>,
  arena: ArenaConnection | undefined,
): Promise<void> {
  const whole: TournamentEstimate = arena
    ? await outlineThere(order, options, arena)
    : await outlineHere(order, await FolderStore.playedIn(out.path));
  const isOrdered = out.earlier?.remote?.id !== undefined;
  const outline = isOrdered ? { ...whole, expected: [], overQuota: undefined } : whole;
  const lines = [describeOutline(outline, order.plan.seed)];
  if (isOrdered) lines.push('The arena already has this tournament, so nothing new would start.');
  else if (outline.expected.length === 0)
    lines.push(
      `${order.specs.some(isModel) ? 'The models have played their part' : 'No model plays'}, so there are 0 calls and it costs $0.`,
    );
  if (outline.overQuota) lines.push(`The arena would refuse it. ${outline.overQuota}`);
  console.log(options.json ? JSON.stringify(outline, null, 2) : printable(lines.join('\n')));
}
