import { type Block, estimateUse, showObservation } from '#libs/blocks';
import { gameNamed } from '#libs/games';
import { PlayFailed } from '#libs/players';
import {
  buildReport,
  countObservations,
  failedPlayersIn,
  isBlockOf,
  lineUpOf,
  loadingFaultIn,
  namesOf,
  type ObservationPlace,
  observationsCsv,
  requireEnoughLoaded,
  scoreTournament,
  standingsCsv,
  tournamentBlockId,
  tournamentBlocks,
  type TournamentPlan,
  type TournamentResults,
  trialBlocks,
} from '#libs/tournament';
import { FolderStore } from '../play/folder-store.js';
import { pythonFor } from '../play/local-players.js';
import { LocalRun } from '../play/local-run.js';
import type { OutFolder } from '../play/out-folder.js';
import type { ProgressBar } from '../play/progress-bar.js';
import { SpendingCap } from '../play/spending-cap.js';
import type { TournamentOutline } from '../../competitions/tournaments/tournament.dto.js';
import { describeOutline } from './describe.js';
import { type FolderPlan, folderPlanOf } from './folder-plan.js';
import type { TournamentOptions, TournamentOrder } from './order.js';

const RESULT_FILES = ['results.json', 'standings.csv', 'observations.csv', 'report.html'];

/** What is left to play, if the folder holds some of it. */
export async function outlineHere(
  { plan, specs, profiles }: TournamentOrder,
  isPlayed: (id: string) => boolean,
): Promise<TournamentOutline> {
  countObservations(plan, gameNamed);
  const lineUp = lineUpOf(plan, specs);
  const blocks = tournamentBlocks(plan, lineUp, gameNamed).filter(
    (block) => !isPlayed(tournamentBlockId(plan, block)),
  );
  const expected = await estimateUse(blocks, lineUp, gameNamed, (spec) => profiles[specs.indexOf(spec)]);
  return {
    format: plan.format,
    games: plan.games.map(({ game, size }) => ({ game, size })),
    players: plan.players.map(({ name, notLoaded }) => ({ name, notLoaded })),
    expected: expected.map((use) => ({ ...use, player: plan.players[use.player]!.name })),
  };
}

export async function runHere(
  order: TournamentOrder,
  options: TournamentOptions,
  progress: ProgressBar,
  out: OutFolder<FolderPlan>,
): Promise<TournamentResults> {
  const { profiles } = order;
  countObservations(order.plan, gameNamed);
  if (options.maxUsd !== undefined) SpendingCap.requirePrices(profiles);
  const specs = lineUpOf(order.plan, order.specs);
  const python = await pythonFor(
    specs.filter((_, player) => order.plan.players[player]?.notLoaded === undefined),
    options.trusted,
  );
  const players = { names: namesOf(order.plan), specs, profiles, limits: order.plan.limits, python };

  const run = new LocalRun(players, progress);
  const plan = await afterTrials(order.plan, trialBlocks(order.plan, specs, gameNamed), run).catch(
    async (error: unknown) => {
      await run.close();
      throw error;
    },
  );
  await out.open();
  await out.savePlan(folderPlanOf(plan, out.earlier?.plan));
  const store = await FolderStore.open(out.path, 'append');
  const idOf = (block: Block) => tournamentBlockId(plan, block);
  progress.say(describeOutline(await outlineHere({ ...order, plan }, (id) => store.has(id)), plan.seed));

  const blocks = tournamentBlocks(plan, specs, gameNamed);
  // If this run is stopped, an earlier one's results must not pass for its own.
  if (!blocks.every((block) => store.has(idOf(block)))) out.remove(RESULT_FILES);
  const cap = options.maxUsd === undefined ? undefined : new SpendingCap(options.maxUsd, store.spentUsd);
  await run.play(blocks, idOf, store, cap).finally(() => run.close());
  const results = await writeFiles(plan, blocks, store, out);
  await out.savePlan(folderPlanOf(plan, out.earlier?.plan, failedPlayersIn(results)));
  return results;
}

async function afterTrials(
  plan: TournamentPlan,
  trials: readonly Block[],
  run: LocalRun,
): Promise<TournamentPlan> {
  const players = [...plan.players];
  const tryOut = async (block: Block) => {
    const notLoaded = await run.tryOut(block).then(
      (summary) => loadingFaultIn({ block, summary }),
      (error: unknown) => {
        if (error instanceof PlayFailed) return error.message;
        throw error;
      },
    );
    const player = block.players[0]!;
    players[player] = { ...players[player]!, notLoaded };
  };
  await Promise.all(trials.map(tryOut));
  requireEnoughLoaded(players);
  return { ...plan, players };
}

async function writeFiles(
  plan: TournamentPlan,
  blocks: readonly Block[],
  store: FolderStore,
  out: OutFolder<FolderPlan>,
): Promise<TournamentResults> {
  const played = function* () {
    for (const block of blocks) yield { block, summary: store.summaryOf(tournamentBlockId(plan, block)) };
  };
  const show = (place: ObservationPlace) => {
    const block = blocks.find((each) => isBlockOf(plan, each, place))!;
    const id = tournamentBlockId(plan, block);
    const kept = {
      block,
      records: store.recordsOf(id),
      names: namesOf(plan),
      calls: store.callsOf(id, place.number),
    };
    return Promise.resolve(showObservation(gameNamed(block.game), kept, place.number));
  };
  const results = await scoreTournament(plan, played, gameNamed);
  await out.writeJson('results.json', results);
  await out.write('standings.csv', [standingsCsv(results)]);
  await out.write('observations.csv', observationsCsv(results, played));
  await out.write('report.html', [await buildReport(results, show)]);
  return results;
}
