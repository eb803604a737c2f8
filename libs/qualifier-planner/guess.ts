import {
  type Action, attackDamage, CARRY_LIMIT, type Cell, type Contestant, DIRECTIONS, inReadingOrder, isOnFloor, isSameCell, type Match, type MatchEvent, neighbour, type Observation, ownEntry, resolveTurn, rulesOf, startMatch, stepsBetween, WAIT, FLOOR,
} from '#libs/qualifier-kernel';
import { pick, type Random, shuffled } from '#libs/seeded-random';
import { Habits, type Temper } from './habits.js';

const OPENING = startMatch('any');
const CELLS: Cell[] = Array.from({ length: FLOOR.width * FLOOR.height }, (_, i) => ({ x: i % FLOOR.width, y: Math.floor(i / FLOOR.width) }));

export function guessOpening(observation: Observation, random: Random): Match {
  const known = observation.turn === 1 ? observation.contestants : [];
  const free = shuffled(OPENING.contestants.filter((spawn) => !known.some((one) => isSameCell(one, spawn))), random);
  const contestants = OPENING.contestants.map(({ id }) => {
    const seen = known.find((one) => one.id === id);
    return { ...((seen && OPENING.contestants.find((spawn) => isSameCell(spawn, seen))) ?? free.pop()!), id };
  });
  return { ...OPENING, contestants, deck: [] };
}

export function deedOf(id: number, { seen }: Observation): MatchEvent | undefined {
  return seen.find(({ contestant, kind }) => contestant === id && kind !== 'starved' && kind !== 'burned' && kind !== 'eliminated');
}

export function catchUp(guess: Match, observation: Observation, temper: Temper, random: Random): Match {
  let before = guess;
  let match = guess;
  while (match.turn < observation.turn) {
    before = match;
    const isLast = match.turn === observation.turn - 1;
    const habits = new Habits(match);
    const contestants = match.contestants.map((one) => ({ ...one, carrying: { ...one.carrying } }));
    const plays = habits.standing.map((one) => {
      const deed = isLast ? deedOf(one.id, observation) : undefined;
      const now = isLast ? observation.contestants.find(({ id }) => id === one.id) : undefined;
      const copy = contestants[one.id - 1]!;
      if (now) {
        const on = deed?.kind === 'moved' ? neighbour(now, deed.direction) : now;
        copy.x = 2 * now.x - on.x; copy.y = 2 * now.y - on.y;
      }
      return { contestant: one.id, action: deed ? reenact(deed, copy, observation) : now ? WAIT : habits.actionOf(one, temper, random.fraction(), random.fraction()) };
    });
    match = resolveTurn({ ...match, contestants }, plays);
  }
  return fit(match, before, observation, random);
}

function reenact(deed: MatchEvent, doer: Contestant, observation: Observation): Action {
  switch (deed.kind) {
    case 'guarded': return { verb: 'guard', args: {} };
    case 'moved': return { verb: 'move', args: { direction: deed.direction } };
    case 'attacked': {
      const reply = deedOf(deed.target, observation)?.kind;
      const full = reply === 'guarded' || reply === 'moved' ? 2 * deed.damage : deed.damage;
      for (let c = 0; c <= CARRY_LIMIT.circuit; c++) if (attackDamage(c) === full) doer.carrying.circuit = c;
      return { verb: 'attack', args: { target: deed.target } };
    }
    case 'ate':
      doer.carrying.bread ||= 1;
      return { verb: 'eat', args: {} };
    case 'gave':
      doer.carrying[deed.item] ||= 1;
      return { verb: 'give', args: { target: deed.target, item: deed.item } };
    case 'took':
      doer.carrying[deed.item] = Math.min(CARRY_LIMIT[deed.item], doer.carrying[deed.item] + 1);
      return WAIT;
    default: return WAIT;
  }
}

function fit(match: Match, before: Match, observation: Observation, random: Random): Match {
  const self = ownEntry(observation);
  const inSight = (cell: Cell) => stepsBetween(self, cell) <= observation.sight;
  const contestants = match.contestants.map((guessed): Contestant => {
    const { id } = guessed;
    const one = { ...guessed };
    if (!observation.standing.includes(id)) { one.eliminated ??= { turn: match.turn - 1, cause: 'combat' }; return one; }
    if (one.eliminated) { one.eliminated = null; one.carrying = before.contestants[id - 1]!.carrying; one.health = Math.max(1, before.contestants[id - 1]!.health); }
    const seen = observation.contestants.find((entry) => entry.id === id);
    if (!seen) {
      if (!inSight(one)) return one;
      const hidden = CELLS.filter((cell) => !inSight(cell));
      const least = Math.min(...hidden.map((cell) => stepsBetween(cell, one)));
      const { x, y } = pick(hidden.filter((cell) => stepsBetween(cell, one) === least), random);
      one.x = x; one.y = y;
      return one;
    }
    one.x = seen.x; one.y = seen.y; one.health = seen.health;
    if (id === self.id) { one.energy = self.energy; one.carrying = { ...self.carrying }; return one; }
    const surprise = seen.health - guessed.health;
    if (surprise === -2 && deedOf(id, observation)?.kind !== 'ate') { one.energy = 0; one.carrying = { bread: 0, circuit: one.carrying.circuit }; }
    else if (surprise > 0 && one.energy === 0) one.energy = 1 + random.below(5);
    return one;
  });
  const goods = [...match.goods.filter((pile) => !inSight(pile)), ...observation.goods].sort(inReadingOrder);
  const { active, announced } = observation.effects;
  return { ...match, contestants, goods, deck: [...active, ...announced], events: observation.seen };
}
