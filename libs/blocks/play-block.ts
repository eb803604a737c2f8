import pLimit from 'p-limit';
import { type Conduct, type Episode, type Game, mergeConduct, playEpisode } from '#libs/game';
import {
  kindOf,
  mayCallModel,
  openPlayer,
  type PlayerHost,
  type PlayerSpec,
  type PlayerTerms,
} from '#libs/players';
import type { Watch } from '#libs/sandbox';
import { type Block, type PlayedBlock, type Round, setupOf } from './block.js';
import { BlockProgress, type Progress } from './block-progress.js';
import { packRecords } from './records.js';
import { summarizeRound } from './summarize-round.js';

/** Episodes that wait for a model run side by side, so that one block keeps this many calls in flight. */
export const EPISODES_AT_ONCE = 16;
/** A seat of Python may hold as much memory as several of JavaScript. */
const MEMORY_WEIGHTS = { policy: 0, model: 0, program: 1, javascript: 1, python: 4 };

export interface BlockOrder {
  readonly block: Block;
  /** In the order of the block's players. */
  readonly specs: readonly PlayerSpec[];
  readonly terms: PlayerTerms;
}

export interface BlockHost extends PlayerHost {
  /** Play waits for it, and stops if it throws. */
  report(progress: Progress): Promise<void>;
}

/** Plays and scores a block on this thread. If a player throws, the episodes under way are closed first. */
export async function playBlock(
  game: Game,
  order: BlockOrder,
  host: BlockHost,
  watch?: Watch,
): Promise<PlayedBlock> {
  const { block, specs, terms } = order;
  const progress = new BlockProgress(host);
  const limit = pLimit(episodesAtOnce(order));
  const errors: unknown[] = [];
  const runningMs = specs.map(() => 0);

  const seatNumber = ({ first, seatings }: Round, seating: number, seat: number) =>
    (first * seatings.length + seating) * seatings[0]!.length + seat;

  const play = async (round: Round, seating: number): Promise<Episode | undefined> => {
    if (errors.length > 0) return undefined;
    const players = round.seatings[seating]!.map((player, seat) =>
      openPlayer(game, specs[player]!, terms, {
        host,
        player,
        seating,
        seat,
        isOpening:
          round.first === 1 && seating === round.seatings.findIndex((seats) => seats.includes(player)),
        watch: watch && { by: watch, seat: seatNumber(round, seating, seat) },
      }),
    );
    const { onDecision, onEnd } = progress.follow(round);
    try {
      return await playEpisode(game, setupOf(block, round), players, (choice, observation, seat) => {
        if (errors.length > 0) throw errors[0];
        runningMs[round.seatings[seating]![seat]!]! += choice.runningMs ?? 0;
        return onDecision(choice, observation, seat);
      });
    } catch (error) {
      errors.push(error);
      return undefined;
    } finally {
      onEnd();
    }
  };

  const playRound = async (round: Round) => {
    const played = await Promise.all(round.seatings.map((_, seating) => limit(play, round, seating)));
    if (errors.length > 0) return undefined;
    const episodes = played as Episode[];
    return {
      summary: summarizeRound(
        game,
        block,
        round,
        episodes.map(({ result }) => result),
      ),
      records: episodes.map(({ record }) => record),
      seats: episodes.flatMap(({ conduct }, seating) =>
        conduct.map((part, seat) => ({ part, player: round.seatings[seating]![seat]! })),
      ),
    };
  };

  const rounds = (await Promise.all(block.rounds.map(playRound))).filter((round) => round !== undefined);
  if (errors.length > 0) throw errors[0];
  await progress.report();
  const seats = rounds.flatMap((round) => round.seats);
  const conductOf = (player: number): Conduct =>
    mergeConduct(seats.filter((seat) => seat.player === player).map(({ part }) => part));
  return {
    summary: {
      rounds: rounds.map(({ summary }) => summary),
      conduct: specs.map((_, player) => conductOf(player)),
      ...(block.isTimed && { runningMs }),
    },
    records: packRecords(rounds.map(({ records }) => records)),
  };
}

function episodesAtOnce({ block, specs }: BlockOrder): number {
  if (!specs.some(mayCallModel)) return 1;
  const weightOf = (seating: readonly number[]) =>
    seating.reduce((sum, player) => sum + MEMORY_WEIGHTS[kindOf(specs[player]!)], 0);
  return Math.max(1, Math.floor(EPISODES_AT_ONCE / Math.max(1, ...block.rounds[0]!.seatings.map(weightOf))));
}
