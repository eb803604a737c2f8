import { Seed, shuffled } from '#libs/seeded-random';
import { type Contestant, isStanding, MAX_ENERGY, MAX_HEALTH } from './contestant.js';
import { dealDeck, type Effect } from './deck.js';
import type { MatchEvent } from './event.js';
import { mirrorImages } from './floor.js';
import { OPENING_GOODS, type Pile } from './goods.js';
import { RULES_VERSION, rulesOf } from './rules.js';

export const SEAT_COUNT = 8;

const SPAWNS = mirrorImages({ x: 0, y: 2 });

export interface Speech {
  speaker: number;
  text: string;
  heardBy: number[];
}

/** Everything about a match, hidden or not, as plain JSON. No function changes one in place. */
export interface Match {
  rulesVersion?: number;
  seed: string;
  /** The turn to be played next, from 1. */
  turn: number;
  /** All contestants in the order of their numbers, including the eliminated. */
  contestants: Contestant[];
  goods: readonly Pile[];
  deck: readonly Effect[];
  /** What happened in the turn before. */
  events: MatchEvent[];
  speech: Speech[];
}

export function startMatch(seed: string, rulesVersion = RULES_VERSION): Match {
  // Refuses a version that is not known.
  rulesOf(rulesVersion);
  const key = Seed.from(seed);
  const spawns = shuffled([...SPAWNS.keys()], key.derive('spawns').stream());
  return {
    rulesVersion,
    seed,
    turn: 1,
    contestants: spawns.map((spawn, seat) => ({
      id: seat + 1,
      spawn,
      ...SPAWNS[spawn]!,
      health: MAX_HEALTH,
      energy: MAX_ENERGY,
      carrying: { bread: 0, circuit: 0 },
      eliminated: null,
    })),
    goods: OPENING_GOODS,
    deck: dealDeck(key.derive('deck').stream()),
    events: [],
    speech: [],
  };
}

export function contestantOf(match: Match, id: number): Contestant {
  return match.contestants[id - 1]!;
}

export function standingIn(match: Match): number[] {
  return match.contestants.filter(isStanding).map(({ id }) => id);
}

export function isOver(match: Match): boolean {
  return standingIn(match).length <= 1;
}

/** Whether this contestant must act in the next turn. */
export function isPlaying(match: Match, id: number): boolean {
  return isStanding(contestantOf(match, id)) && !isOver(match);
}
