import { randomUUID } from 'node:crypto';
import { TOURNAMENT_FILES, type TournamentPlan, type TournamentResults } from '#libs/tournament';
import type {
  TournamentEstimate,
  TournamentOutline,
  TournamentView,
} from '../../competitions/tournaments/tournament.dto.js';
import { type ArenaConnection, ArenaRefused } from '../play/arena-connection.js';
import { FIRST_CALL_RETRY_MS, followRun } from '../play/follow-run.js';
import { hasNoCode, requestOf } from '../play/named-player.js';
import type { OutFolder } from '../play/out-folder.js';
import type { ProgressBar } from '../play/progress-bar.js';
import { describeOutline } from './describe.js';
import type { TournamentOptions, TournamentOrder } from './order.js';

const INTERRUPTED = 130;

/** Players whose files cannot be read have nothing to send, so the arena does not hear of them. */
const isUnsent = ({ plan, specs }: TournamentOrder, player: number) =>
  plan.players[player]!.notLoaded !== undefined && hasNoCode(specs[player]!);

function withUnsent<Outline extends TournamentOutline>(outline: Outline, order: TournamentOrder): Outline {
  const unsent = order.plan.players.flatMap(({ name, notLoaded }, player) =>
    isUnsent(order, player) ? [{ name, notLoaded }] : [],
  );
  return { ...outline, players: [...outline.players, ...unsent] };
}

function bodyOf(order: TournamentOrder, { size }: TournamentOptions): object {
  const { plan, specs } = order;
  const players = specs.flatMap((spec, index) =>
    isUnsent(order, index) ? [] : [requestOf(plan.players[index]!.name, spec)],
  );
  return {
    players,
    games: plan.games.map(({ game }) => game),
    size,
    format: plan.format,
    seed: plan.seed,
    agentLimits: { decideTimeoutMs: plan.limits.decideTimeoutMs },
  };
}

export async function outlineThere(
  order: TournamentOrder,
  options: TournamentOptions,
  arena: ArenaConnection,
): Promise<TournamentEstimate> {
  const request = { body: bodyOf(order, options) };
  return withUnsent(
    await arena.call<TournamentEstimate>('/api/tournaments/estimate', request, FIRST_CALL_RETRY_MS),
    order,
  );
}

/** The arena plays on when this process ends, and the folder remembers where to find the tournament. */
export async function runThere(
  order: TournamentOrder,
  options: TournamentOptions,
  progress: ProgressBar,
  out: OutFolder<TournamentPlan>,
  arena: ArenaConnection,
): Promise<TournamentResults> {
  const body = bodyOf(order, options);
  const { url } = arena;
  const { idempotencyKey = randomUUID(), id: known } = out.earlier?.remote ?? {};
  // Ask for an estimate before making the folder. A refused request must leave no folder, and an accepted one must have
  // its folder already.
  if (!out.earlier) await outlineThere(order, options, arena);
  await out.open();
  await out.savePlan(order.plan, { url, idempotencyKey, id: known });
  const start = { body, headers: { 'idempotency-key': idempotencyKey } };
  const started = await (
    known
      ? arena.call<TournamentView>(`/api/tournaments/${known}`, {}, FIRST_CALL_RETRY_MS)
      : arena.call<TournamentView>('/api/tournaments', start, FIRST_CALL_RETRY_MS)
  ).catch((error: unknown) => {
    if (error instanceof ArenaRefused && !out.earlier) out.forgetPlan();
    throw error;
  });
  await out.savePlan(order.plan, { url, idempotencyKey, id: started.id });
  const path = `/api/tournaments/${started.id}`;
  process.once('SIGINT', () => {
    progress.say(
      `The arena plays on. The same command with --out ${out.path} follows it again, and POST ${path}/cancel stops it.`,
    );
    process.exit(INTERRUPTED);
  });
  progress.say(
    `${describeOutline(withUnsent(started, order), started.seed)}\nFollow it at ${url}/tournaments/${started.id}`,
  );

  const named = new Set(started.players.filter(({ notLoaded }) => notLoaded).map(({ name }) => name));
  const { results } = await followRun<TournamentView>(
    arena,
    path,
    progress,
    ({ progress: { played, size }, modelUse, players }) => {
      for (const { name, notLoaded } of players) {
        if (notLoaded && !named.has(name))
          progress.say(`${name} does not load, and takes no part: ${notLoaded}`);
        if (notLoaded) named.add(name);
      }
      progress.show(played, size, modelUse.costUsd);
    },
  );
  for (const file of Object.keys(TOURNAMENT_FILES))
    await out.write(file, await arena.download(`${path}/${file}`));
  return results!;
}
