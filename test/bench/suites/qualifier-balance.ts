import {
  againstHouse,
  mixedField,
  ONE_TRICK_PLANS,
  winsAmongEquals,
} from '../../../libs/qualifier-kernel/test/simulation.js';
import { percentile } from '../measure.js';
import { atLeast, atMost, printTable, whole } from '../report.js';

const MATCHES_AMONG_EQUALS = 10_000;
const MIXED_MATCHES = 3_000;
const MATCHES_PER_PLAN = 500;
const FAIR_PERCENT = 12.5;

const percent = (share) => (share * 100).toFixed(1);

console.log(`Percent of the wins in ${whole(MATCHES_AMONG_EQUALS)} matches of identical house contestants\n`);
const { bySeat, bySpawn } = winsAmongEquals(MATCHES_AMONG_EQUALS);
printTable(
  Object.entries({ seat: bySeat, spawn: bySpawn }).map(([by, shares]) => {
    const widestGap = Math.max(...shares.map((share) => Math.abs(share * 100 - FAIR_PERCENT)));
    return {
      by,
      'first to eighth': shares.map(percent).join(' '),
      'widest gap from 12.5': widestGap.toFixed(2),
      target: atMost(widestGap, 1.5),
    };
  }),
);

console.log(`${whole(MIXED_MATCHES)} matches with two of each style\n`);
const { wins, singleWinnerShare, lengths, eventsPerMatch } = mixedField(MIXED_MATCHES);
printTable([
  ...Object.entries(wins).map(([style, share]) => ({
    figure: `${style}, % of wins`,
    value: percent(share),
    target: atMost(share * 100, 50),
  })),
  {
    figure: 'single winner, %',
    value: percent(singleWinnerShare),
    target: atLeast(singleWinnerShare * 100, 90),
  },
  { figure: 'turns, median', value: percentile(lengths, 0.5), target: '' },
  { figure: 'turns, most', value: Math.max(...lengths), target: atMost(Math.max(...lengths), 50) },
]);
printTable(
  Object.keys(eventsPerMatch)
    .sort()
    .map((event) => ({ event, 'per match': eventsPerMatch[event].toFixed(1) })),
);

console.log(`One plan against seven house contestants, ${whole(MATCHES_PER_PLAN)} matches each\n`);
printTable(
  Object.keys(ONE_TRICK_PLANS).map((name) => {
    const { plan, house } = againstHouse(name, MATCHES_PER_PLAN);
    return {
      plan: name,
      'mean place': plan.toFixed(2),
      "the house's": house.toFixed(2),
      target: `worse than the house: ${plan > house ? 'met' : 'MISSED'}`,
    };
  }),
);
