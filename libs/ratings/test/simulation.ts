import { policyNamed } from '#libs/holdem-bots';
import { House } from '#libs/qualifier-kernel';
import { drawTables, isDueAlone, METHODS, RATED_STAKES, Ratings } from '#libs/ratings';
import { Seed } from '#libs/seeded-random';
import { playHands } from '../../holdem-bots/test/contest.js';
import { playMatch } from '../../qualifier-kernel/test/simulation.js';

const CONDUCT = { decisions: 1, timeouts: 0, illegalActions: 0, errors: 0, responseMs: 1 };

export const agent = (agentId, version = null) => ({ agentId, version, house: null });
export const house = (name) => ({ agentId: null, version: null, house: name });

export const seatOf = (entrant, finish) => ({
  owned: true,
  walkedAway: false,
  conduct: CONDUCT,
  ...entrant,
  ...finish,
});

/** A poker result from each entrant's big blinds. */
export const chipResult = (entrants, nets, hands = RATED_STAKES.maxHands) =>
  entrants.map((entrant, seat) =>
    seatOf(entrant, {
      place: 1 + nets.filter((net) => net > nets[seat]).length,
      chips: { netBigBlinds: nets[seat], hands },
    }),
  );

export function rated(game, results, mode = 'open') {
  const ratings = new Ratings(game, mode);
  for (const result of results) ratings.add(result);
  return ratings;
}

export const agentOrder = (ratings) => ratings.ranked().flatMap(({ agentId }) => agentId ?? []);

/** Tables drawn as the ladder draws them, each entrant once a round. */
export function* tablesOf(names, rounds, seed) {
  const random = Seed.from(seed).stream();
  const waiting = names.map((owner) => ({ owner, matches: 0, sharedMatches: 0, alone: false }));
  for (let round = 0; round < rounds; round++) {
    for (const table of drawTables(waiting, random)) {
      const agents = table.filter((seat) => seat.owner);
      for (const seat of agents) {
        seat.matches++;
        seat.sharedMatches += Number(agents.length > 1);
        seat.alone = isDueAlone(seat);
      }
      yield table.map((seat) => (seat.owner ? agent(seat.owner) : house(seat)));
    }
  }
}

/** Real rated matches. `players` gives each entrant a policy's name, or a function that makes its player for a match. */
export function playPokerLadder(players, rounds, seed) {
  return Array.from(tablesOf(Object.keys(players), rounds, seed), (table, match) => {
    const policies = table.map(({ agentId, house }) => house ?? players[agentId]);
    const seats = policies.map((policy) => (typeof policy === 'string' ? policy : policy()));
    return playPokerTable(table, seats, `${seed} ${match}`);
  });
}

export function playPokerTable(table, players, seed) {
  const nets = table.map(() => 0);
  for (const hand of playHands(players, { ...RATED_STAKES, resetStacks: true, seed })) {
    for (const { seat, finalStack, startingStack } of hand.players) {
      nets[seat] += (finalStack - startingStack) / hand.blinds.big;
    }
  }
  return chipResult(table, nets);
}

/** Plays tight, but goes all-in with anything while it is near last late in a match: places bought with chips. */
export function placeHunter() {
  const nets = Array(6).fill(0);
  return {
    decide(view, random) {
      const isDesperate = view.handNumber > 80 && nets.filter((net) => net > nets[view.seat]).length >= 4;
      const canShove = view.legalActions.some(({ action }) => action === 'allin');
      return isDesperate && canShove ? { action: 'allin' } : policyNamed('tight').decide(view, random);
    },
    observe({ players }) {
      for (const { seat, finalStack, startingStack } of players) nets[seat] += finalStack - startingStack;
    },
  };
}

/** Real Qualifier matches of one entrant, which plays a house style or a one-trick plan, against the house. */
export function playQualifierLadder(plan, matches, seed) {
  return Array.from({ length: matches }, (_, match) => {
    const cast = new House(`${seed} ${match}`).cast(7);
    const { placings } = playMatch(`${seed} ${match}`, [plan, ...cast]);
    return placings.map(({ contestant, place }) =>
      seatOf(contestant === 1 ? agent(plan) : house(cast[contestant - 2]), { place }),
    );
  });
}

const gaussian = (random) =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

/** Poker results for entrants of known big blinds per 100 hands, with as much noise as real matches have. */
export function drawnPokerLadder(strengths, rounds, seed) {
  const random = Seed.from(`noise ${seed}`).stream();
  return Array.from(tablesOf(Object.keys(strengths), rounds, seed), (table) => {
    const shown = table.map(({ agentId }) => (strengths[agentId] ?? 0) + 100 * gaussian(random));
    const sum = shown.reduce((total, each) => total + each);
    return chipResult(
      table,
      shown.map((own) => 1.2 * (own - (sum - own) / 5)),
    );
  });
}

/**
 * Qualifier results for entrants of known mu, beside house players that are as good as their anchors say. They
 * always join together, so the arena seats them alone in every second round.
 */
export function drawnQualifierLadder(strengths, rounds, seed, { everAlone = true } = {}) {
  const random = Seed.from(seed).stream();
  const { anchors } = METHODS.qualifier;
  const entrants = Object.keys(strengths).map((name) => agent(name));
  const styles = [...Object.keys(anchors), ...Object.keys(anchors)].map(house);
  const play = (agents) => {
    const table = [...agents, ...styles].slice(0, 8);
    const shown = table.map(
      ({ agentId, house }) => (strengths[agentId] ?? anchors[house].mu) + 14 * gaussian(random),
    );
    return table.map((entrant, seat) =>
      seatOf(entrant, { place: 1 + shown.filter((each) => each > shown[seat]).length }),
    );
  };
  return Array.from({ length: rounds }, (_, round) =>
    everAlone && round % 2 === 1 ? entrants.map((entrant) => play([entrant])) : [play(entrants)],
  ).flat();
}
