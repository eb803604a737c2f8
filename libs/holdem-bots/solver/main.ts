import { MAX_PLAYERS } from '#libs/holdem';
import { Seed } from '#libs/seeded-random';
import { STARTING_HANDS } from '../starting-hands.js';
import { type Range, solvePushFold } from './equilibrium.js';
import { rankStartingHands, sampleMatchups } from './matchups.js';

const DEEPEST_STACK = 15;
const BOARDS_PER_MATCHUP = 20_000;
const SAMPLES_PER_RANKED_HAND = 200_000;
const ROUNDS = 300;

const seed = Seed.from('push-fold');
const matchups = sampleMatchups(BOARDS_PER_MATCHUP, seed.stream(0));

/**
 * A chart stores one depth for each hand. For the few hands that drop out at one depth and return at another, it stores
 * the number of depths at which they are played.
 */
function chartOf(rangesByDepth: readonly Range[]): string {
  const depthsPlayed = (hand: number) => rangesByDepth.reduce((sum, range) => sum + range[hand]!, 0);
  return Array.from({ length: STARTING_HANDS }, (_, hand) =>
    Math.round(depthsPlayed(hand)).toString(16),
  ).join('');
}

const charts = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => {
  const behind = index + 1;
  const byDepth = Array.from({ length: DEEPEST_STACK }, (_, depth) =>
    solvePushFold(matchups, depth + 1, behind, ROUNDS),
  );
  return {
    push: chartOf(byDepth.map(({ push }) => push)),
    calls: Array.from({ length: behind }, (_, caller) => chartOf(byDepth.map(({ calls }) => calls[caller]!))),
  };
});

console.log(`// Made by \`npm run solve:push-fold\`. Change the solver, not this file.

/** In big blinds. */
export const DEEPEST_STACK = ${DEEPEST_STACK};

/** Starting hands from best to worst. */
export const HAND_ORDER = ${JSON.stringify(rankStartingHands(SAMPLES_PER_RANKED_HAND, seed.stream(1)))};

/**
 * For a pusher with 1 to 8 players behind, and each caller from the big blind back. A chart has a hexadecimal digit
 * for each starting hand: the deepest stack at which it is played.
 */
export const CHARTS = ${JSON.stringify(charts)};`);
