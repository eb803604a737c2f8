import { equityAgainstRandom, shareBeaten } from '#libs/holdem';
import { policyNamed } from '#libs/holdem-bots';
import { poker, policyPlayer } from '#libs/holdem-game';
import { Seed } from '#libs/seeded-random';
import { evaluate } from '../../evaluation/test/evaluate.js';

/** An entrant is as in `withEntrants`, or else a policy. */
export const compare = (entrants, deals, seed?) =>
  evaluate(
    poker,
    entrants.map((entrant) => (entrant.decide ? () => policyPlayer(entrant) : entrant)),
    deals,
    seed,
  );

/** The same policy, reading further along each random stream than its twin ever does. */
export const onOtherStreams = (name) => ({
  decide(view, random) {
    for (let skipped = 0; skipped < 4; skipped++) random.fraction();
    return policyNamed(name).decide(view, random);
  },
});

/** An agent that mixes value bets and bluffs at random, and calls with more equity than `threshold`, an expression. */
export const thresholdAgent = (threshold) => `
export function decide({ holeCards, board, pot, legalActions }, tools) {
  const equity = tools.equity(holeCards, board, 1);
  const raise = legalActions.find(({ min }) => min);
  const call = legalActions.find(({ action }) => action === 'call');
  const aggression = equity > (call && board.length > 0 ? 0.8 : 0.6) ? 0.7 : 0.1;
  if (raise && Math.random() < aggression) {
    return { action: raise.action, amount: Math.min(raise.max, raise.min + Math.round(pot / 2)) };
  }
  if (!call) return { action: 'check' };
  const potOdds = call.amount / (pot + call.amount);
  return { action: equity > ${threshold} ? 'call' : 'fold' };
}`;

const preflopEquities = new Map();

function quickEquity(holeCards, board) {
  if (board.length > 0) return shareBeaten(holeCards, board);
  const [first, second] = holeCards.toSorted();
  const kind = first[0] + second[0] + (first[1] === second[1] ? 's' : 'o');
  if (!preflopEquities.has(kind)) {
    const standIn = [`${first[0]}s`, second[0] + (kind.endsWith('s') ? 's' : 'h')];
    preflopEquities.set(kind, equityAgainstRandom(standIn, [], 1, Seed.from(kind).stream()));
  }
  return preflopEquities.get(kind);
}

/** That agent outside the sandbox and with a cheaper reading of its hand, so that it can play a million hands. */
export function quickThresholdAgent(threshold) {
  let stream;
  const seededMath = { min: Math.min, round: Math.round, random: () => stream.fraction() };
  const decide = new Function('Math', thresholdAgent(threshold).trim().replace('export', 'return'))(
    seededMath,
  );
  return {
    decide(view, random) {
      stream = random;
      return decide(view, { equity: quickEquity });
    },
  };
}
