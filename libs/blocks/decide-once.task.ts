import type { Choice, Game } from '#libs/game';
import { openPlayer, type PlayerSpec, type PlayerTerms, randomFromKey } from '#libs/players';
import { loadGame } from '../games/load-game.js';
import { type TaskInput, type TaskOutcome, withHostOnPort } from './host-on-port.js';

export interface DecisionOrder {
  readonly game: string;
  readonly spec: PlayerSpec;
  readonly terms: PlayerTerms;
  readonly view: { readonly random?: number };
  readonly randomKey: string;
}

export interface Decided {
  readonly choice: Choice<unknown>;
  /** What code or a program answered, before the rules read it. */
  readonly answer?: object;
}

/** Asks a fresh player for one decision, outside any episode. */
export default function decideOnceTask(input: TaskInput<DecisionOrder>): Promise<TaskOutcome<Decided>> {
  const { game: name, spec, terms, view, randomKey } = input.order;
  return withHostOnPort(input, async (host, by) => {
    const rules = await loadGame(name);
    let answer: object | undefined;
    const game: Game = { ...rules, read: (fields, seen) => rules.read((answer = fields), seen) };
    const seating = { host, player: 0, seating: 0, seat: 0, isOpening: true, watch: { by, seat: 0 } };
    const player = openPlayer(game, spec, terms, seating);
    try {
      const choice = await player.decide(view, randomFromKey(randomKey, view.random), 1);
      return { choice, answer };
    } finally {
      await player.close?.();
    }
  });
}
