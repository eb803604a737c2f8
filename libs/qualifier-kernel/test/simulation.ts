import {
  House,
  HOUSE_STYLES,
  isOver,
  observe,
  placings,
  resolveTurn,
  SEAT_COUNT,
  standingIn,
  startMatch,
  WAIT,
} from '#libs/qualifier-kernel';
import { pick, Seed } from '#libs/seeded-random';

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const stepsBetween = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** The legal move with the best score, given the cell that it leads to and the rivals in sight. */
function bestMove(observation, random, score) {
  const self = observation.contestants.find((entry) => 'energy' in entry);
  const rivals = observation.contestants.filter((entry) => entry !== self);
  const moves = observation.legal_actions
    .filter(({ verb }) => verb === 'move')
    .map((action) => {
      const [east, south] = STEPS[action.args.direction];
      const cell = { x: self.x + east, y: self.y + south };
      const toRival = Math.min(9, ...rivals.map((rival) => stepsBetween(cell, rival)));
      return { action, score: score(toRival, stepsBetween(cell, { x: 4, y: 4 })) + random.fraction() / 2 };
    });
  return moves.sort((one, other) => other.score - one.score)[0].action;
}

/** Plans with one idea, which a game worth playing must punish. Those that move also keep to the zone. */
export const ONE_TRICK_PLANS = {
  'always-wait': () => WAIT,
  'always-guard': () => ({ verb: 'guard', args: {} }),
  'always-flee': (observation, random) =>
    bestMove(observation, random, (toRival, toCentre) => 2 * Math.min(toRival, 3) - toCentre),
  'always-attack': (observation, random) => {
    const attacks = observation.legal_actions.filter(({ verb }) => verb === 'attack');
    if (attacks.length > 0) return pick(attacks, random);
    return bestMove(observation, random, (toRival, toCentre) => -2 * toRival - toCentre);
  },
};

const PLANS = {
  ...ONE_TRICK_PLANS,
  random: (observation, random) => pick(observation.legal_actions, random),
};

/** Plays a match out. Each seat is a house style, a one-trick plan, `random`, or a function of an observation. */
export function playMatch(seed, seats = new House(seed).cast(SEAT_COUNT)) {
  const house = new House(seed);
  const random = Seed.from(seed).stream();
  const states = [startMatch(seed)];
  const turns = [];
  for (let match = states[0]; !isOver(match); match = states.at(-1)) {
    const plays = standingIn(match).map((contestant) => {
      const seat = seats[contestant - 1];
      const plan = typeof seat === 'function' ? seat : PLANS[seat];
      if (!plan) return house.play(match, contestant, seat);
      return { contestant, action: plan(observe(match, contestant), random) };
    });
    turns.push(plays);
    states.push(resolveTurn(match, plays));
  }
  return { seats, states, turns, placings: placings(states.at(-1)) };
}

/** Calls `credit` for each winner with its part of the match's one win. */
function shareWin(played, credit) {
  const winners = played.placings.filter(({ place }) => place === 1);
  for (const { contestant } of winners) credit(contestant, 1 / winners.length);
  return winners.length;
}

/** Shares of the wins when all eight play alike. The style changes from match to match. */
export function winsAmongEquals(matches) {
  const bySeat = Array(SEAT_COUNT).fill(0);
  const bySpawn = Array(SEAT_COUNT).fill(0);
  for (let index = 0; index < matches; index++) {
    const played = playMatch(
      `equals-${index}`,
      Array(SEAT_COUNT).fill(HOUSE_STYLES[index % HOUSE_STYLES.length]),
    );
    shareWin(played, (contestant, part) => {
      bySeat[contestant - 1] += part / matches;
      bySpawn[played.states[0].contestants[contestant - 1].spawn] += part / matches;
    });
  }
  return { bySeat, bySpawn };
}

/** Two of each style. */
export function mixedField(matches) {
  const wins = Object.fromEntries(HOUSE_STYLES.map((style) => [style, 0]));
  const eventsPerMatch = {};
  const lengths = [];
  let singleWinners = 0;
  for (let index = 0; index < matches; index++) {
    const played = playMatch(`mixed-${index}`);
    const winners = shareWin(
      played,
      (contestant, part) => (wins[played.seats[contestant - 1]] += part / matches),
    );
    if (winners === 1) singleWinners++;
    lengths.push(played.turns.length);
    for (const event of played.states.flatMap((match) => match.events)) {
      const name = event.cause ? `${event.kind} by ${event.cause}` : event.kind;
      eventsPerMatch[name] = (eventsPerMatch[name] ?? 0) + 1 / matches;
    }
  }
  return { wins, singleWinnerShare: singleWinners / matches, lengths, eventsPerMatch };
}

/** Mean places of one contestant on this plan and of the seven house contestants around it. */
export function againstHouse(plan, matches) {
  const meanPlace = { plan: 0, house: 0 };
  for (let index = 0; index < matches; index++) {
    const seed = `${plan}-${index}`;
    for (const { contestant, place } of playMatch(seed, [plan, ...new House(seed).cast(SEAT_COUNT - 1)])
      .placings) {
      if (contestant === 1) meanPlace.plan += place / matches;
      else meanPlace.house += place / matches / (SEAT_COUNT - 1);
    }
  }
  return meanPlace;
}
