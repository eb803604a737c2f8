import { estimateUse } from '#libs/blocks';
import {
  evaluationBlockId,
  evaluationBlocks,
  type ObservationRow,
  observationRows,
  type Outcome,
  outcomeOf,
} from '#libs/evaluation';
import { gameNamed } from '#libs/games';
import { versionOf } from '#libs/players';
import { FolderStore } from '../play/folder-store.js';
import { profilesOf, pythonFor } from '../play/local-players.js';
import { LocalRun } from '../play/local-run.js';
import type { OutFolder } from '../play/out-folder.js';
import type { ProgressBar } from '../play/progress-bar.js';
import { MemoryStore } from '../play/run-store.js';
import { SpendingCap } from '../play/spending-cap.js';
import { describeExpected } from '../play/words.js';
import type { EvalOptions, EvalOrder, SavedPlan } from './options.js';

export interface Evaluated {
  readonly outcome: Outcome;
  readonly observations: () => Promise<ObservationRow[]>;
}

/** Gives nothing for a dry run. An `out` folder is left open, for the caller to write the results. */
export async function runHere(
  order: EvalOrder,
  options: EvalOptions,
  progress: ProgressBar,
  out?: OutFolder<SavedPlan>,
): Promise<Evaluated | undefined> {
  const { game, specs } = order;
  const profiles = profilesOf(specs, options.concurrency);
  const plan = {
    ...order.plan,
    versions: specs.map((spec, player) => versionOf(spec, game, profiles[player])),
  };
  const earlier = out?.earlier?.plan;
  if (earlier)
    out.requireSame((Object.keys(plan) as (keyof SavedPlan)[]).map((key) => [key, earlier[key], plan[key]]));

  const blocks = evaluationBlocks(game, plan, specs);
  const isPlayed = out && (await FolderStore.playedIn(out.path));
  const left = blocks.filter((block) => !isPlayed?.(evaluationBlockId(plan, block)));
  const expected = await estimateUse(left, specs, gameNamed, (spec) => profiles[specs.indexOf(spec)]);
  const lines = describeExpected(expected.map((use) => ({ ...use, player: plan.names[use.player]! })));
  if (options.dryRun) {
    const why = left.length === 0 ? 'All of it is played' : 'No model plays';
    console.log(lines.join('\n') || `${why}, so it costs nothing.`);
    return undefined;
  }
  const python = await pythonFor(specs, options.trusted);
  if (options.maxUsd !== undefined) SpendingCap.requirePrices(profiles);
  for (const line of lines) progress.say(line);

  await out?.open();
  await out?.savePlan(plan);
  const store = out ? await FolderStore.open(out.path, 'append') : new MemoryStore();
  const cap = options.maxUsd === undefined ? undefined : new SpendingCap(options.maxUsd, store.spentUsd);
  const run = new LocalRun({ names: plan.names, specs, profiles, limits: plan.limits, python }, progress);
  await run.play(blocks, (block) => evaluationBlockId(plan, block), store, cap).finally(() => run.close());
  const summaries = blocks.map((block) => store.summaryOf(evaluationBlockId(plan, block)));
  return {
    outcome: outcomeOf(game, plan, summaries),
    observations: () => Promise.resolve(summaries.flatMap(observationRows)),
  };
}
