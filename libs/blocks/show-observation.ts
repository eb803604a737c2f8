import type { Game } from '#libs/game';
import type { TranscriptEntry } from '#libs/model-players';
import { type Place, shownToCode } from '#libs/players';
import type { Block } from './block.js';
import { type BlockRecords, replayObservation } from './records.js';

/** Where a call of a run was made. It comes first in the call's line of the transcript. */
export interface CallPlace extends Omit<Place, 'player'> {
  readonly block: string;
  readonly game: string;
  readonly player: string;
  /** The other player of its meeting, if there is one. */
  readonly opponent: string | null;
}

export type TranscriptLine = CallPlace & TranscriptEntry;

/** `block` is the block's id, and `names` are the run's. */
export function callPlaceOf(
  { game, players, ranked, compares }: Block,
  block: string,
  names: readonly string[],
  place: Place,
): CallPlace {
  const { player, ...rest } = place;
  const hasOpponent = ranked === 2 && !compares && player < 2;
  return {
    block,
    game,
    player: names[players[player]!]!,
    opponent: hasOpponent ? names[players[1 - player]!]! : null,
    ...rest,
  };
}

export interface ShownDecision {
  readonly seat: number;
  /** What the player saw, as code is shown it, and the key of its random numbers. Both are null for a seat of the field. */
  readonly view: object | null;
  readonly randomKey: string | null;
  readonly action: unknown;
  /** The kind of fault, if the action is the game's fallback. */
  readonly fault: string | null;
  readonly calls: readonly TranscriptLine[];
}

export interface ShownEpisode {
  /** Both by seat. The scores have the luck left in. */
  readonly players: readonly string[];
  readonly scores: readonly number[];
  /** The seats of those who are scored. */
  readonly rankedSeats: readonly number[];
  readonly decisions: readonly ShownDecision[];
  /** From the game's `show`: all that happened, with nothing hidden. */
  readonly replay: unknown;
}

export interface ShownObservation {
  readonly game: string;
  readonly number: number;
  /** One for each seating. */
  readonly episodes: readonly ShownEpisode[];
}

/** One observation for a reader: every decision, with the view, the prompt and the reply. `calls` are its block's. */
export function showObservation(
  game: Game,
  {
    block,
    records,
    names,
    calls,
  }: { block: Block; records: BlockRecords; names: readonly string[]; calls: readonly TranscriptLine[] },
  number: number,
): ShownObservation {
  const episodes = replayObservation(game, block, records, number).map((replayed, episode): ShownEpisode => {
    const { seating, scores, result, index } = replayed;
    const players = seating.map((place) => names[block.players[place]!]!);
    const rankedSeats = seating.flatMap((place, seat) => (place < block.ranked ? [seat] : []));
    const decisions = replayed.decisions.map(({ seat, number: decision, view, random, action, fault }) => ({
      seat,
      ...(rankedSeats.includes(seat) ? shownToCode(game, view, random) : { view: null, randomKey: null }),
      action,
      fault,
      calls: calls.filter(
        (call) =>
          call.observation === number &&
          call.seating === episode &&
          call.seat === seat &&
          call.decision === decision,
      ),
    }));
    return { players, scores, rankedSeats, decisions, replay: game.show?.(result, index, players) ?? null };
  });
  return { game: game.name, number, episodes };
}

export const holdsObservation = ({ rounds }: Block, number: number): boolean =>
  rounds.some(({ first, count }) => number >= first && number < first + count);
