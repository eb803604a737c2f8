import { isDeepStrictEqual } from 'node:util';
import {
  type Action,
  isPlaying,
  type Match,
  type Play,
  resolveTurn,
  SEAT_COUNT,
} from '#libs/qualifier-kernel';
import type { Random } from '#libs/seeded-random';
import { Habits } from './habits.js';
import { prospectsOf } from './prospects.js';
import type { Tempers } from './temper.js';

/** How much a decision may search. It is counted in turns and never in time, so that a seed decides a match. */
export interface Effort {
  readonly turnsAhead: number;
  /** Each heat tries the best actions so far in some more futures. */
  readonly heats: readonly { readonly actions: number; readonly futures: number }[];
}

export const USUAL_EFFORT: Effort = {
  turnsAhead: 2,
  heats: [
    { actions: Infinity, futures: 2 },
    { actions: 3, futures: 2 },
  ],
};

/** Steps of this length spread a few draws evenly from 0 to 1, so that no likely response is missed. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** In a few futures a rash action can look best by luck, so the planner's habit is given this much in prospects. */
const HEAD_START = 0.04;

export interface Knowledge {
  readonly id: number;
  /** Whole matches that fit what the contestant has seen. */
  readonly guesses: readonly Match[];
  readonly tempers: Tempers;
}

/** A guess, and everybody's luck in it by turn and then by number. Every action is tried in the same futures. */
interface Future {
  readonly start: Match;
  readonly chances: readonly number[];
  readonly whims: readonly number[];
}

/** The action with the best prospects some turns on, if all then follow their habits. The earlier one wins a tie. */
export function search(
  actions: readonly Action[],
  knowledge: Knowledge,
  effort: Effort,
  random: Random,
): Action {
  const { id, guesses, tempers } = knowledge;
  const guess = guesses[0]!;
  const habit = new Habits(guess, tempers).actionOf(guess.contestants[id - 1]!, 0, random.fraction());
  let trials = actions.map((action) => ({
    action,
    total: isDeepStrictEqual(action, habit) ? HEAD_START : 0,
  }));
  let chances: number[] = [];
  while (chances.length < effort.turnsAhead * SEAT_COUNT) chances.push(random.fraction());
  let drawn = 0;
  for (const heat of effort.heats) {
    trials = trials.slice(0, heat.actions);
    for (let count = 0; count < heat.futures && trials.length > 1; count++) {
      chances = chances.map((chance) => (chance + GOLDEN_RATIO) % 1);
      const future = {
        start: guesses[drawn++ % guesses.length]!,
        chances,
        whims: chances.map(() => random.fraction()),
      };
      const plays = playsIn(future.start, future, tempers);
      const own = plays.find(({ contestant }) => contestant === id)!;
      for (const trial of trials) {
        own.action = trial.action;
        trial.total += playOn(resolveTurn(future.start, plays), future, knowledge, effort.turnsAhead);
      }
    }
    trials.sort((one, other) => other.total - one.total);
  }
  return trials[0]!.action;
}

function playOn(match: Match, future: Future, { id, tempers }: Knowledge, turnsAhead: number): number {
  while (match.turn < future.start.turn + turnsAhead && isPlaying(match, id))
    match = resolveTurn(match, playsIn(match, future, tempers));
  return prospectsOf(match, id, tempers);
}

function playsIn(match: Match, { start, chances, whims }: Future, tempers: Tempers): Play[] {
  const habits = new Habits(match, tempers);
  return habits.standing.map((one) => {
    const at = (match.turn - start.turn) * SEAT_COUNT + one.id - 1;
    return { contestant: one.id, action: habits.actionOf(one, chances[at]!, whims[at]!) };
  });
}
