import { policyNamed } from '#libs/holdem-bots';
import { House } from '#libs/qualifier-kernel';
import { drawTables, RATED_STAKES, Ratings } from '#libs/ratings';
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
  const waiting = names.map((owner) => ({ owner }));
  for (let round = 0; round < rounds; round++) {
    for (const table of drawTables(waiting, random)) {
      yield table.map((seat) => (seat.owner ? agent(seat.owner) : house(seat)));
    }
  }
}

/** Real rated matches. `players` gives each entrant a policy's name, or a function that makes its player for a match. */
export function playPokerLadder(players, rounds, seed) {
  return Array.from(tablesOf(Object.keys(players), rounds, seed), (table, match) => {
    const policies = table.map(({ agentId, house }) => house ?? players[agentId]);
    const seats = policies.map((policy) => (typeof policy === 'string' ? policy : policy()));
    const nets = table.map(() => 0);
    for (const hand of playHands(seats, { ...RATED_STAKES, resetStacks: true, seed: `${seed} ${match}` })) {
      for (const { seat, finalStack, startingStack } of hand.players) {
        nets[seat] += (finalStack - startingStack) / hand.blinds.big;
      }
    }
    return chipResult(table, nets);
  });
}

/** Plays tight, but goes all-in with anything while it is behind late in a match: good places, bought with chips. */
export function placeHunter() {
  let net = 0;
  return {
    decide: (view, random) =>
      view.handNumber > 60 && net < 30 && view.legalActions.some(({ action }) => action === 'allin')
        ? { action: 'allin' }
        : policyNamed(view.handNumber > 60 ? 'fold' : 'tight').decide(view, random),
    observe({ players, blinds }, seat) {
      net += (players[seat].finalStack - players[seat].startingStack) / blinds.big;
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
