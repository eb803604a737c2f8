import { statSync } from 'node:fs';
import { POLICY_NAMES } from '#libs/holdem-bots';
import { poker } from '#libs/holdem-game';
import { bookOf, NEWEST_REFERENCE } from '#libs/holdem-reference';
import { compare, thresholdAgent } from '../../../libs/holdem-evaluation/test/contenders.js';
import { ODD_PLAYERS } from '../../../libs/holdem-reference/test/odd-players.js';
import { tablePathOf } from '../../../libs/holdem-reference/versions.js';
import { Deployment } from '../../harness/deployment.js';
import { secondsOf } from '../load/local-arena.js';
import { percentile } from '../measure.js';
import { atLeast, atMost, printTable, whole } from '../report.js';
import { sized } from '../size.js';

const DEALS = sized(4000);

const loading = await secondsOf(() => bookOf(NEWEST_REFERENCE));
const arena = await Deployment.start({ topology: 'single' });
await arena.stop();
const starting = await secondsOf(() => arena.start());
await arena.remove();
const megabytes = statSync(tablePathOf(NEWEST_REFERENCE)).size / 1e6;
console.log(`The table has ${megabytes.toFixed(1)} MB, ${atMost(megabytes, 15)}.`);
console.log(
  `It loads in ${(loading / starting).toFixed(2)} of a server's start, ${atMost(loading / starting, 0.25)}.\n`,
);

/** The same play, scored as that of any black box. */
const unknown = () => poker.policies[NEWEST_REFERENCE]();

/** An evaluation never waits, so processor time is what the clock would show on an idle machine. */
async function timed(entrants, deals, seed) {
  const start = process.cpuUsage();
  const { result } = await compare(entrants, deals, seed);
  const { user, system } = process.cpuUsage(start);
  return { ...result, cost: (user + system) * (result.ci95[1] - result.bbPer100) ** 2 };
}

async function rowOf(player, entrant, deals = DEALS) {
  const aivat = await timed([NEWEST_REFERENCE, entrant], deals, player);
  const plain = await timed([unknown, entrant], deals, player);
  return {
    player,
    'the reference wins': `${aivat.bbPer100.toFixed(1)} ± ${(aivat.ci95[1] - aivat.bbPer100).toFixed(1)}`,
    'clear of zero': aivat.verdict === 'better' ? 'yes' : 'NO',
    'times fewer hands': aivat.varianceReduction,
    'without AIVAT': plain.varianceReduction,
    'times sooner by the clock': Number((plain.cost / aivat.cost).toPrecision(2)),
  };
}

console.log(
  `Big blinds per 100 hands over ${whole(DEALS)} deals. The last column is for the same precision as without AIVAT.\n`,
);
await rowOf('warming up', 'random', 500);
const policies = [];
for (const name of POLICY_NAMES) policies.push(await rowOf(name, name));
const others = [await rowOf('a JavaScript agent', { source: thresholdAgent(0.5) }, DEALS / 4)];
for (const [name, player] of Object.entries(ODD_PLAYERS)) others.push(await rowOf(name, player));
printTable([...policies, ...others]);

const medianOf = (column) =>
  (percentile(
    policies.map((row) => row[column]),
    0.4,
  ) +
    percentile(
      policies.map((row) => row[column]),
      0.5,
    )) /
  2;
for (const [column, target] of [
  ['times fewer hands', 10],
  ['times sooner by the clock', 1],
])
  console.log(
    `Over the policies, a median of ${medianOf(column).toFixed(1)} ${column}, ${atLeast(medianOf(column), target)}`,
  );
