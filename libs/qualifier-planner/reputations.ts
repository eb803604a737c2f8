import { P } from './lab.js';
import { SEAT_COUNT } from '#libs/qualifier-kernel';

/** `errand` is anything that leaves the neighbours alone and the contestant open: to eat, take, move or wait. */
export const RESPONSES = ['attack', 'guard', 'give', 'errand'] as const;
export type Response = (typeof RESPONSES)[number];

/** What a stranger is expected to do on each occasion: even odds among the responses that make sense there. */
const SENSIBLE = {
  wasGiven: ['give', 'errand'],
  canFell: ['attack'],
  wasHit: ['attack', 'guard'],
  lastStand: ['attack', 'guard'],
  hasErrand: ['errand'],
  isStarving: ['attack', 'guard'],
  seesOpening: ['attack', 'guard', 'errand'],
  seesGuards: ['guard'],
} satisfies Record<string, Response[]>;

/** Why a contestant with somebody in reach might act as it does. */
export type Occasion = keyof typeof SENSIBLE;

type Tally = Record<Response, number>;

const emptyTally = (): Tally => ({ attack: 0, guard: 0, give: 0, errand: 0 });

/** What each rival has been seen to do in this match, and so what it is likely to do next. */
export class Reputations {
  /** By occasion and then by contestant's number. The whole table's tally is at 0. */
  private readonly seen = new Map<Occasion, Tally[]>();
  private readonly odds = new Map<Occasion, Tally[]>();

  constructor() {
    for (const occasion of Object.keys(SENSIBLE) as Occasion[]) {
      this.seen.set(occasion, Array.from({ length: SEAT_COUNT + 1 }, emptyTally));
      this.reckon(occasion);
    }
  }

  note(id: number, occasion: Occasion, response: Response): void {
    const tallies = this.seen.get(occasion)!;
    tallies[0]![response]++;
    tallies[id]![response]++;
    this.reckon(occasion);
  }

  /** `chance` is uniform from 0 to 1. */
  draw(id: number, occasion: Occasion, chance: number): Response {
    const { attack, guard, give } = this.odds.get(occasion)![id]!;
    if (chance < attack) return 'attack';
    if (chance < attack + guard) return 'guard';
    return chance < attack + guard + give ? 'give' : 'errand';
  }

  private reckon(occasion: Occasion): void {
    const tallies = this.seen.get(occasion)!;
    const stranger = emptyTally();
    for (const response of SENSIBLE[occasion]) stranger[response] = 1 / SENSIBLE[occasion].length;
    const table = blend(tallies[0]!, stranger, P.k0);
    this.odds.set(occasion, tallies.map((tally) => blend(tally, table, P.k1)));
  }
}

function blend(seen: Tally, expected: Tally, k: number): Tally {
  const total = seen.attack + seen.guard + seen.give + seen.errand + k;
  return {
    attack: (seen.attack + k * expected.attack) / total,
    guard: (seen.guard + k * expected.guard) / total,
    give: (seen.give + k * expected.give) / total,
    errand: (seen.errand + k * expected.errand) / total,
  };
}
