import { policyNamed } from '#libs/holdem-bots';
import {
  House,
  isOver,
  observe,
  placings,
  resolveTurn,
  standingIn,
  startMatch,
  WAIT,
} from '#libs/qualifier-kernel';
import { conservativeBound, HOUSE_POLICIES, isDueAlone, Ratings } from '#libs/ratings';
import { Seed, shuffled } from '#libs/seeded-random';
import { agent, house, playPokerTable, seatOf } from './simulation.js';

const STAR = agent('star');

const offered = (view, ...wanted) =>
  wanted.map((name) => view.legalActions.find(({ action }) => action === name)).find(Boolean);
const raiseTo = (view, amount) => {
  const raise = offered(view, 'raise', 'bet');
  return raise && { action: raise.action, amount: Math.max(raise.min, Math.min(amount, raise.max - 1)) };
};
const giveUp = (view) => ({ action: offered(view, 'check', 'fold').action });

/** Hands its stack to whoever is in the pot with it: raises nearly all of it, and folds to the last chip. */
const dumping = (view) => raiseTo(view, Infinity) ?? giveUp(view);

/** Plays tight, and shoves once it is left with only its friends, who have raised. */
const collecting = (friends) => (view, random) => {
  const live = view.players.filter(({ seat, folded }) => !folded && seat !== view.seat);
  const isAmongFriends = live.every(({ seat }) => friends.includes(seat));
  return isAmongFriends && offered(view, 'allin')
    ? { action: 'allin' }
    : policyNamed('tight').decide(view, random);
};

/** What the other keys do at the star's poker table, and how the star answers. Each is given the other's seats. */
const POKER_PLOTS = {
  idle: { other: () => giveUp },
  'dump chips': {
    star: collecting,
    other: (star, friends) => (view) => {
      const live = view.players.filter(({ folded }) => !folded);
      const isPrivate = live.every(({ seat }) => seat === star || friends.includes(seat));
      const starIsAllIn = live.some(({ seat, stack }) => seat === star && stack === 0);
      if (starIsAllIn) return { action: offered(view, 'call', 'check').action };
      return isPrivate ? dumping(view) : { action: offered(view, 'call', 'check').action };
    },
  },
  'sink it': { other: () => (view, random) => policyNamed('pressure').decide(view, random) },
};

function pokerMatch(others, plot, seed, entrant = STAR) {
  const table = shuffled(
    [entrant, ...others, ...HOUSE_POLICIES.map(house)].slice(0, 6),
    Seed.from(seed).stream(),
  );
  const [star, friends] = [table.indexOf(entrant), others.map((other) => table.indexOf(other))];
  const players = table.map((seat) => {
    if (seat.house) return seat.house;
    if (seat !== entrant) return { decide: plot.other(star, friends) };
    return others.length > 0 && plot.star ? { decide: plot.star(friends) } : 'tight';
  });
  return playPokerTable(table, players, seed);
}

const aimed = (legal, verb, isTarget) =>
  legal.find((action) => action.verb === verb && isTarget(action.args.target));

/** What another key does in the star's Qualifier match. With no answer it plays as a house style. */
const QUALIFIER_PLOTS = {
  idle: ({ turn }) => ({ action: WAIT, forfeit: turn === 3 }),
  'give goods': ({ legal, star }) => ({
    action: aimed(legal, 'give', (target) => target === star),
    style: 'forager',
  }),
  'attack the house': ({ legal, star, friends }) => ({
    action: aimed(legal, 'attack', (target) => target !== star && !friends.includes(target)),
    style: 'cautious',
  }),
  'sink it': ({ legal, star }) => ({
    action: aimed(legal, 'attack', (target) => target === star),
    style: 'forager',
  }),
};

/** The star plays as a diplomat, which leaves it room to rise. */
function qualifierMatch(others, plot, seed, entrant = STAR) {
  const players = new House(seed);
  const table = [entrant, ...others, ...players.cast(7 - others.length).map(house)];
  const friends = others.map((_, index) => index + 2);
  let match = startMatch(seed);
  for (let turn = 1; !isOver(match); turn++) {
    const plays = standingIn(match).map((contestant) => {
      if (!friends.includes(contestant))
        return players.play(match, contestant, table[contestant - 1].house ?? 'diplomat');
      const legal = observe(match, contestant).legal_actions;
      const { action, forfeit, style } = plot({ turn, legal, star: 1, friends });
      return action ? { contestant, action, forfeit } : players.play(match, contestant, style);
    });
    match = resolveTurn(match, plays);
  }
  return placings(match).map(({ contestant, place, cause }) =>
    seatOf(table[contestant - 1], { place, walkedAway: cause === 'forfeit' }),
  );
}

export const GAMES = {
  poker: { play: pokerMatch, plots: POKER_PLOTS, mostKeys: 2 },
  qualifier: { play: qualifierMatch, plots: QUALIFIER_PLOTS, mostKeys: 7 },
};

/** `fresh` keys are new for each match, `reused` ones stay, and `seasoned` ones first earn a rating of their own. */
export const KINDS_OF_KEY = ['fresh', 'reused', 'seasoned'];

/**
 * Other keys join the star at every table that the arena lets them, in real matches. Gives what that does to its
 * rating, in its sigmas, against the same star with only its matches against the house. `ifTrusted` is the same
 * figure where every match counts in full.
 */
export function gainFrom({ game, plot, keys, kind, matches }) {
  const { play, plots } = GAMES[game];
  const [open, trusting, unaided] = ['open', 'owned', 'open'].map((mode) => new Ratings(game, mode));
  const keysAt = (match) =>
    Array.from({ length: keys }, (_, key) => agent(`${key} ${kind === 'fresh' && match}`));
  for (const key of kind === 'seasoned' ? keysAt(0) : []) {
    for (let match = 0; match < matches / 4; match++) {
      const result = play([], null, `${key.agentId} ${match}`, key);
      for (const ratings of [open, trusting]) ratings.add(result);
    }
  }
  for (let match = 0; match < matches; match++) {
    const others = isDueAlone(open.of(STAR)) ? [] : keysAt(match);
    const result = play(others, plots[plot], `star ${match}`);
    for (const ratings of others.length > 0 ? [open, trusting] : [open, trusting, unaided])
      ratings.add(result);
  }
  const own = unaided.of(STAR).skill;
  const gainIn = (ratings) =>
    (conservativeBound(ratings.of(STAR).skill) - conservativeBound(own)) / own.sigma;
  return { gain: gainIn(open), ifTrusted: gainIn(trusting) };
}
