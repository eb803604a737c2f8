import { type Block, blocksOf, holdsObservation, idOfBlock, rotationsOf, tableOf } from '#libs/blocks';
import type { Game } from '#libs/game';
import { isCode, type PlayerSpec } from '#libs/players';
import { BadPlan, type GamePlan, MAX_OBSERVATIONS, meetEachOther, type TournamentPlan } from './plan.js';

export type GameFinder = (name: string) => Game;

export interface ObservationPlace {
  readonly game: string;
  readonly player: string;
  readonly opponent: string | null;
  readonly number: number;
}

/** The policies of every game's field. In a run's list of players they follow the entrants. */
export const fieldOf = ({ games }: TournamentPlan): string[] => [
  ...new Set(games.flatMap(({ field }) => field)),
];

export const lineUpOf = (plan: TournamentPlan, specs: readonly PlayerSpec[]): PlayerSpec[] => [
  ...specs,
  ...fieldOf(plan).map((policy) => ({ policy })),
];

export const namesOf = (plan: TournamentPlan): string[] => [
  ...plan.players.map(({ name }) => name),
  ...fieldOf(plan),
];

/**
 * Lists who is scored together: each pair, or each player alone. A pair is sorted by name, so the order of entry does
 * not matter.
 */
function meetingsIn(game: Game, { format, players }: TournamentPlan): number[][] {
  const taking = players.flatMap(({ notLoaded, markIn }, player) =>
    notLoaded === undefined && (markIn?.includes(game.name) ?? true) ? [player] : [],
  );
  if (!meetEachOther(game, format)) return taking.map((player) => [player]);
  const byName = taking.toSorted((one, other) => (players[one]!.name < players[other]!.name ? -1 : 1));
  return byName.flatMap((one, index) => byName.slice(index + 1).map((other) => [one, other]));
}

/** Throws `BadPlan` if there are too many. */
export function countObservations(
  plan: TournamentPlan,
  gameNamed: GameFinder,
  limit = MAX_OBSERVATIONS,
): number {
  const count = plan.games.reduce(
    (sum, { game, size }) => sum + size * meetingsIn(gameNamed(game), plan).length,
    0,
  );
  if (count <= limit) return count;
  const [asked, most] = [count, limit].map((figure) => figure.toLocaleString('en-US'));
  throw new BadPlan(
    `This would be ${asked!} observations, and ${most!} is the most. Lower the size, or use the field format.`,
  );
}

/** Every meeting gets the same observations, from the same seed. `lineUp` is from `lineUpOf`. */
export function tournamentBlocks(
  plan: TournamentPlan,
  lineUp: readonly PlayerSpec[],
  gameNamed: GameFinder,
): Block[] {
  return plan.games.flatMap((part) =>
    meetingsIn(gameNamed(part.game), plan).flatMap((ranked) =>
      meetingBlocks(gameNamed(part.game), plan, part, ranked, lineUp),
    ),
  );
}

/** One observation for each player that is code or a program, which shows whether it loads. None is scored. */
export function trialBlocks(
  plan: TournamentPlan,
  lineUp: readonly PlayerSpec[],
  gameNamed: GameFinder,
): Block[] {
  const seatsIn = ({ game }: GamePlan) => gameNamed(game).scoring.seats.min;
  const smallest = plan.games.reduce((best, part) => (seatsIn(part) < seatsIn(best) ? part : best));
  const { game, rulesVersion, settings } = smallest;
  return plan.players.flatMap(({ notLoaded }, player) => {
    const spec = lineUp[player]!;
    if (notLoaded !== undefined || !(isCode(spec) || 'command' in spec)) return [];
    const rounds = [{ first: 1, count: 1, seatings: [new Array<number>(seatsIn(smallest)).fill(0)] }];
    return [
      { game, seed: 'trial', rulesVersion, settings, players: [player], ranked: 0, compares: false, rounds },
    ];
  });
}

function meetingBlocks(
  game: Game,
  plan: TournamentPlan,
  part: GamePlan,
  ranked: readonly number[],
  lineUp: readonly PlayerSpec[],
): Block[] {
  const { field, ...shared } = part;
  const players = [...ranked, ...field.map((policy) => plan.players.length + fieldOf(plan).indexOf(policy))];
  const places = players.map((_, place) => place);
  const [own, others] = [places.slice(0, ranked.length), places.slice(ranked.length)];
  // In a game that is not played from every seat, a pair also swaps seats, so that the seed favours neither.
  const orders = own.length === 2 && !game.scoring.playsEverySeat ? [own, own.toReversed()] : [own];
  const seatingsAt = (first: number) =>
    orders.flatMap((order) => rotationsOf(game, tableOf(game, order, others, first), first));
  const meeting = { ...shared, seed: plan.seed, players, ranked: ranked.length, compares: false, seatingsAt };
  return blocksOf(
    game,
    meeting,
    players.map((player) => lineUp[player]!),
  );
}

export const tournamentBlockId = (plan: TournamentPlan, block: Block): string =>
  idOfBlock(block, [
    ...plan.players.map(({ name, versions }) => [name, versions[block.game]]),
    ...fieldOf(plan),
  ]);

/** Whether this block holds a player's observation, against the given opponent if players meet each other. */
export function isBlockOf(
  plan: TournamentPlan,
  block: Block,
  { game, player, opponent, number }: ObservationPlace,
): boolean {
  const names = block.players.slice(0, block.ranked).map((index) => plan.players[index]!.name);
  const wanted = opponent === null ? [player] : [player, opponent];
  const isMeeting = names.length === wanted.length && names.every((name) => wanted.includes(name));
  return block.game === game && isMeeting && holdsObservation(block, number);
}
