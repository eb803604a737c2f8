import { POLICY_NAMES } from '#libs/holdem-bots';
import { MUST_BEAT, per100, winningsOf, worthOfNotes } from '../../../libs/holdem-bots/test/contest.js';
import { KNOWN_SHARES, sharesPlayed } from '../../../libs/holdem-bots/test/push-fold-shares.js';
import { atMost, printTable, whole } from '../report.js';

const HANDS = 12_000;

const signed = (value) => `${value > 0 ? '+' : ''}${Math.round(value)}`;
const inWords = ({ mean, margin }) => `${signed(mean)} ±${Math.round(margin)}`;
const isAhead = ({ mean, margin }) => mean > margin;

const results = Object.fromEntries(POLICY_NAMES.map((name) => [name, {}]));
POLICY_NAMES.forEach((first, index) => {
  for (const second of POLICY_NAMES.slice(0, index)) {
    const { mean, margin } = per100(winningsOf([first, second], HANDS, `${first} ${second}`));
    results[first][second] = { mean, margin };
    results[second][first] = { mean: -mean, margin };
  }
});

console.log(
  `Big blinds per 100 hands for the row, with 95% intervals: ${whole(HANDS)} hands heads-up, from stacks of 50 big blinds reset each hand.\n`,
);
printTable(
  POLICY_NAMES.map((policy) => ({
    policy,
    ...Object.fromEntries(
      POLICY_NAMES.map((other) => [other, other === policy ? '' : inWords(results[policy][other])]),
    ),
  })),
);

const missed = MUST_BEAT.filter(([winner, loser]) => !isAhead(results[winner][loser]));
console.log(
  `${MUST_BEAT.length - missed.length} of ${MUST_BEAT.length} required wins have their whole interval above 0.`,
);
for (const [winner, loser] of missed) console.log(`MISSED: ${winner} does not beat ${loser}.`);
console.log();

printTable(
  ['call', 'minraise', 'tight'].map((opponent) => {
    const worth = worthOfNotes(opponent, HANDS, 'notes');
    return {
      'opponent-model against': opponent,
      'gain from notes': inWords(worth),
      target: `above 0: ${isAhead(worth) ? 'met' : 'MISSED'}`,
    };
  }),
);

printTable(
  KNOWN_SHARES.map(([bigBlinds, knownPushed, knownCalled]) => {
    const [pushed, called] = sharesPlayed(bigBlinds);
    return {
      'short-stack-nash, big blinds': bigBlinds,
      'pushed / called': `${pushed.toFixed(1)} / ${called.toFixed(1)}`,
      equilibrium: `${knownPushed} / ${knownCalled}`,
      'points apart': atMost(Math.max(Math.abs(pushed - knownPushed), Math.abs(called - knownCalled)), 1.5),
    };
  }),
);
