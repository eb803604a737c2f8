import { poker } from '#libs/holdem-game';
import { STRONG } from '../../../libs/holdem-bots/test/contest.js';
import {
  compare,
  quickThresholdAgent,
  thresholdAgent,
} from '../../../libs/holdem-evaluation/test/contenders.js';
import { COVERAGE_CASES, measureCoverage } from '../../../libs/holdem-evaluation/test/coverage.js';
import { varianceSources } from '../../../libs/holdem-evaluation/test/variance-sources.js';
import { atLeast, printTable, whole } from '../report.js';

const PAIR_DEALS = 10_000;
const SANDBOX_DEALS = 2000;
const RESAMPLED_BLOCKS = 40;
const COVERAGE = { runs: 400, deals: 500, longDeals: 60_000 };

const inWords = ({ mean, margin }) => `${mean.toFixed(1)} ±${margin.toFixed(1)}`;

const rowOf = (pair, { bbPer100, ci95, differingDeals, hands, varianceReduction }) => ({
  pair,
  'bb/100': inWords({ mean: bbPer100, margin: ci95[1] - bbPer100 }),
  'deals that differ': `${Math.round((200 * differingDeals) / hands)}%`,
  varianceReduction,
});

console.log(
  `varianceReduction is the variance of a plain match over that of an evaluation with as many hands: ${whole(PAIR_DEALS)} deals heads-up, 50 big blinds deep.\n`,
);
const pairs = [];
for (const [index, first] of STRONG.entries()) {
  for (const second of STRONG.slice(0, index)) {
    const pair = `${first} against ${second}`;
    pairs.push(rowOf(pair, (await compare([first, second], PAIR_DEALS, pair)).result));
  }
}
const sorted = pairs.map(({ varianceReduction }) => varianceReduction).sort((a, b) => a - b);
const median = (sorted[4] + sorted[5]) / 2;
printTable(pairs);
console.log(`Median ${median.toFixed(2)}, ${atLeast(median, 6)}\n`);

/** The second moves through the commonest starting hands, so it changes far more decisions. */
const THRESHOLDS = [
  { change: 'pot odds + 10 points against + 5', thresholds: ['potOdds + 0.1', 'potOdds + 0.05'] },
  { change: 'a flat 50% equity against 45%', thresholds: [0.5, 0.45] },
];
const changes = [];
for (const { change, thresholds } of THRESHOLDS) {
  const agents = thresholds.map((threshold) => ({ source: thresholdAgent(threshold) }));
  const { result } = await compare(agents, SANDBOX_DEALS, 'small change');
  changes.push({ ...rowOf(change, result), target: atLeast(result.varianceReduction, 20) });
}
console.log(
  `A randomised sandbox agent whose calling threshold moves by five points, ${whole(SANDBOX_DEALS)} deals:\n`,
);
printTable(changes);

const RESAMPLED = {
  'gto-lite against pressure': ['gto-lite', 'pressure'],
  'opponent-model against tight': ['opponent-model', 'tight'],
  'a flat 50% against 45%, by a quicker equity': [0.5, 0.45].map(quickThresholdAgent),
};
console.log(
  `What bounds it: the variance that is left, by source, from ${whole(RESAMPLED_BLOCKS * poker.scoring.episodeLength)} deals played again with all after that source drawn afresh. The shares are rough, so a small one can come out below 0. What the cards leave is which of them each player's own code bets, calls or folds with.\n`,
);
printTable(
  Object.entries(RESAMPLED).map(([pair, entrants]) => {
    const shares = varianceSources(entrants, RESAMPLED_BLOCKS, pair);
    return {
      pair,
      ...Object.fromEntries(shares.map(({ source, share }) => [source, `${Math.round(100 * share)}%`])),
    };
  }),
);

console.log(
  `Coverage: how many of ${COVERAGE.runs} evaluations of ${COVERAGE.deals} deals hold the result of one of ${whole(COVERAGE.longDeals)} other deals. The raw run is all ${COVERAGE.runs} together, scored in chips.\n`,
);
const coverage = [];
for (const [name, entrants] of Object.entries(COVERAGE_CASES)) {
  const { long, covered, raw, adjustment } = await measureCoverage(entrants, COVERAGE);
  coverage.push({
    case: name,
    covered: `${(100 * covered).toFixed(1)}%`,
    target: atLeast(100 * covered, 92),
    'adjusted, long run': inWords(long),
    'raw run': inWords(raw),
    agree: Math.abs(long.mean - raw.mean) <= Math.hypot(long.margin, raw.margin) ? 'yes' : 'NO',
    'mean luck term': inWords(adjustment),
  });
}
printTable(coverage);
