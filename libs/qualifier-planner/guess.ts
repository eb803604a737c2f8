import {
  BREAD_ENERGY,
  type Cell,
  type Contestant,
  copyOf,
  FLOOR,
  inReadingOrder,
  isSameCell,
  isStanding,
  type Match,
  type Observation,
  ownEntry,
  resolveTurn,
  rulesOf,
  startMatch,
  stepsBetween,
} from '#libs/qualifier-kernel';
import { pick, type Random, shuffled } from '#libs/seeded-random';
import { reenact } from './deeds.js';
import { Habits } from './habits.js';
import type { Tempers } from './temper.js';

/** Every match opens with these spawns and goods. Only who stands where, the deck and the lots differ. */
const OPENING = startMatch('guess');

const CELLS: Cell[] = Array.from({ length: FLOOR.width * FLOOR.height }, (_, index) => ({
  x: index % FLOOR.width,
  y: Math.floor(index / FLOOR.width),
}));

/** A first turn that may have led to this observation. It has no cards until they are announced. */
export function guessOpening(observation: Observation, random: Random): Match {
  const known = observation.turn === 1 ? observation.contestants : [];
  const free = shuffled(
    OPENING.contestants.filter((spawn) => !known.some((one) => isSameCell(one, spawn))),
    random,
  );
  // Lots are keyed on the spawn's number, so new numbers give this guess luck of its own.
  const contestants = OPENING.contestants.map((one) => {
    const { x, y } = known.find(({ id }) => id === one.id) ?? free.pop()!;
    return { ...one, x, y, spawn: random.below(2 ** 30) };
  });
  return { ...OPENING, contestants, deck: [] };
}

/** Plays a guess on to the observation's turn, by what was seen or else by habit, and then makes it fit. */
export function catchUp(guess: Match, observation: Observation, tempers: Tempers, random: Random): Match {
  let [before, after] = [guess, guess];
  while (after.turn < observation.turn) {
    before = { ...after, contestants: after.contestants.map(copyOf) };
    const habits = new Habits(before, tempers);
    const wasSeen = before.turn === observation.turn - 1;
    const deeds = habits.standing.map((one) => (wasSeen ? reenact(one, observation) : undefined));
    const plays = habits.standing.map((one, index) => ({
      contestant: one.id,
      action: deeds[index] ?? habits.actionOf(one, random.fraction(), random.fraction()),
    }));
    after = resolveTurn(before, plays);
  }
  const self = ownEntry(observation);
  const isInSight = (cell: Cell) => stepsBetween(self, cell) <= observation.sight;
  const contestants = after.contestants.map((guessed, seat) => {
    if (!observation.standing.includes(guessed.id)) return fallen(guessed, observation.turn - 1);
    const one = isStanding(guessed) ? copyOf(guessed) : revived(guessed, before.contestants[seat]!);
    const seen = observation.contestants.find(({ id }) => id === one.id);
    if (seen) {
      if (seen === self) [one.energy, one.carrying] = [self.energy, { ...self.carrying }];
      else inferHunger(one, seen.health - guessed.health, random);
      [one.x, one.y, one.health] = [seen.x, seen.y, seen.health];
    } else if (isInSight(one)) hide(one, isInSight, random);
    return one;
  });
  return {
    ...after,
    contestants,
    goods: [...after.goods.filter((pile) => !isInSight(pile)), ...observation.goods].sort(inReadingOrder),
    deck: [...observation.effects.active, ...observation.effects.announced],
    events: observation.seen,
  };
}

const fallen = (one: Contestant, turn: number): Contestant =>
  isStanding(one) ? { ...one, eliminated: { turn, cause: 'combat' } } : one;

const revived = (one: Contestant, earlier: Contestant): Contestant => ({
  ...one,
  health: Math.max(1, earlier.health),
  carrying: { ...earlier.carrying },
  eliminated: null,
});

/** Nobody sees a rival starve, but its health shows whether it does. */
function inferHunger(rival: Contestant, healthOverGuess: number, random: Random): void {
  if (healthOverGuess === -rulesOf(OPENING.rulesVersion).starvationDamage) {
    rival.energy = 0;
    rival.carrying.bread = 0;
  } else if (healthOverGuess > 0 && rival.energy === 0) rival.energy = 1 + random.below(BREAD_ENERGY);
}

/** Moves a rival that is not where it was guessed to be to one of the nearest cells out of sight. */
function hide(rival: Contestant, isInSight: (cell: Cell) => boolean, random: Random): void {
  const hidden = CELLS.filter((cell) => !isInSight(cell));
  const least = Math.min(...hidden.map((cell) => stepsBetween(cell, rival)));
  Object.assign(
    rival,
    pick(
      hidden.filter((cell) => stepsBetween(cell, rival) === least),
      random,
    ),
  );
}
