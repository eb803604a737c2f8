import type { Random } from '#libs/seeded-random';
import { type Conduct, countDecision, emptyConduct } from './conduct.js';
import type { Game, Result, Setup } from './game.js';
import type { Choice, Player } from './player.js';

/** A stored format. With the setup, it is all that is needed to play an episode again. */
export interface EpisodeRecord<Action = unknown> {
  /** Every decision's action, in order. */
  readonly actions: readonly Action[];
  /** The decisions that were the game's fallback, each by its place in `actions`. */
  readonly faults: readonly (readonly [decision: number, kind: string])[];
}

export interface Episode<Action = unknown, Ending extends Result = Result> {
  readonly record: EpisodeRecord<Action>;
  readonly result: Ending;
  /** By seat. */
  readonly conduct: readonly Conduct[];
}

/** Told of each decision. The episode waits for a promise that it returns, and stops if that rejects. */
export type OnDecision = (
  choice: Choice<unknown>,
  observation: number,
  seat: number,
) => Promise<void> | undefined;

/** Plays one seeded game from start to end, and closes its players. `players` is by seat. */
export async function playEpisode<View extends object, Action, Ending extends Result, Settings>(
  game: Game<View, Action, Ending, Settings>,
  setup: Setup<Settings>,
  players: readonly Player<View, Action>[],
  onDecision?: OnDecision,
): Promise<Episode<Action, Ending>> {
  const conduct = players.map(emptyConduct);
  const actions: Action[] = [];
  const faults: [number, string][] = [];
  try {
    const play = game.start(setup);
    for (let seat = play.toAct; seat !== null; seat = play.toAct) {
      const { observation } = play;
      const deciding = players[seat]!.decide(play.view(), play.random(), observation);
      // Awaiting a built-in player's plain answer would cost more than its decision.
      const choice = 'then' in deciding ? await deciding : deciding;
      countDecision(conduct[seat]!, observation, choice);
      if (choice.fault) faults.push([actions.length, choice.fault.kind]);
      actions.push(choice.action);
      const news = play.act(choice.action);
      if (news !== undefined) players.forEach((player, at) => player.observe?.(news, at));
      const waiting = onDecision?.(choice, observation, seat);
      if (waiting) await waiting;
    }
    return { record: { actions, faults }, result: play.result(), conduct };
  } finally {
    await Promise.all(players.map(async (player) => player.close?.()));
  }
}

export interface ReplayedDecision<View = object, Action = unknown> {
  readonly observation: number;
  readonly seat: number;
  /** How many decisions the seat had made before it in the episode. */
  readonly number: number;
  readonly view: View;
  readonly action: Action;
  readonly fault: string | null;
}

/** The record does not fit the rules. */
export class BrokenRecord extends Error {}

/**
 * Replays a record through the rules, without players. `onDecision` is called before each decision, and may ask for its
 * random stream.
 */
export function replayEpisode<View extends object, Action, Ending extends Result, Settings>(
  game: Game<View, Action, Ending, Settings>,
  setup: Setup<Settings>,
  { actions, faults }: EpisodeRecord<Action>,
  onDecision?: (decision: ReplayedDecision<View, Action>, random: () => Random) => void,
): Ending {
  const play = game.start(setup);
  const faultAt = new Map(faults);
  const decisionsBySeat = new Array<number>(setup.seats).fill(0);
  actions.forEach((action, index) => {
    const { toAct: seat, observation } = play;
    if (seat === null) throw new BrokenRecord(`The episode was over before decision ${index + 1}.`);
    const number = decisionsBySeat[seat]!++;
    onDecision?.(
      { observation, seat, number, view: play.view(), action, fault: faultAt.get(index) ?? null },
      () => play.random(),
    );
    play.act(action);
  });
  if (play.toAct !== null) throw new BrokenRecord('The record stops before the episode is over.');
  return play.result();
}
