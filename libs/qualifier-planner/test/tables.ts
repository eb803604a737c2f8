import { decide, House, SEAT_COUNT } from '#libs/qualifier-kernel';
import { Planner } from '#libs/qualifier-planner';
import { Seed } from '#libs/seeded-random';
import { playMatch } from '../../qualifier-kernel/test/simulation.js';
import { SCRIPTS } from './scripts.js';

/** An entrant makes, for one match, a function from an observation and a random stream to an action. */
export const planner = (effort?) => () => {
  const own = new Planner(effort);
  return (observation, random) => own.choose(observation, random);
};

export const scripted = (name) => () => SCRIPTS[name];

/** These give the seven rivals for a match's seed. */
export const house = (seed) =>
  new House(seed)
    .cast(SEAT_COUNT - 1)
    .map((style) => () => (observation, random) => decide(style, observation, random).action);

export const sevenOf = (entrant) => () => Array(SEAT_COUNT - 1).fill(entrant);

export const planners = sevenOf(planner());

/** Each has a random stream of its own in each turn. */
function seatsFor(seed, entrants) {
  const streams = Seed.from(seed).derive('players');
  return entrants.map((entrant, index) => {
    const choose = entrant();
    return (observation) => choose(observation, streams.stream(observation.turn, index + 1));
  });
}

/** For each match: the entrant's part of the one win, and the share of its rivals that it outlasted. */
export function recordOf(entrant, rivalsFor, matches, seed) {
  const record = { wins: [], outlasted: [] };
  for (let index = 0; index < matches; index++) {
    const own = `${seed}/${index}`;
    const all = playMatch(own, seatsFor(own, [entrant, ...rivalsFor(own)])).placings;
    const { place } = all.find(({ contestant }) => contestant === 1);
    const level = all.filter((other) => other.place === place).length;
    record.wins.push(place === 1 ? 1 / level : 0);
    record.outlasted.push((SEAT_COUNT - place - (level - 1) / 2) / (SEAT_COUNT - 1));
  }
  return record;
}
