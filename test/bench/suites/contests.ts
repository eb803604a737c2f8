import { setTimeout as sleep } from 'node:timers/promises';
import { Seed } from '#libs/seeded-random';
import { rank } from '#libs/tournament';
import { inSeconds, Organiser } from '../../e2e/contests/driver.js';
import { ArenaClient } from '../../harness/arena-client.js';
import { Deployment } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { botOf } from '../poker-bots.js';
import { atMost, printTable, whole } from '../report.js';
import { sized } from '../size.js';

/** One episode for each seating. A longer final repeats it. */
const DEALS = 250;
const AN_HOUR = 3600;

/** Each behaves for the 20 deals of a trial, or it would not be in the final. */
const TROUBLEMAKERS = [
  'if view["handNumber"] > 20 and view["handNumber"] % 5 == 0: os._exit(1)',
  'while view["handNumber"] > 20 and view["handNumber"] % 10 == 0: pass',
  'if view["handNumber"] > 20: [bytearray(2**24) for _ in range(999)]',
  'until = time.process_time() + 0.9\n    while view["handNumber"] > 20 and time.process_time() < until: pass',
  'if view["handNumber"] > 20: time.sleep(0.9)',
];

const deployment = await Deployment.start({ settings: { RATE_LIMITS: 'on' } });
const arena = await new ArenaClient().connect(deployment.address);

const listOf = (count) => `name\n${'A student\n'.repeat(count)}`;
const python = (source) => ({ source, language: 'python' });
const secondsSince = (start) => (performance.now() - start) / 1000;
const idle = () =>
  eventually(async () => (await arena.sql("SELECT FROM runs WHERE status = 'running'")).length === 0, {
    seconds: AN_HOUR,
    everyMs: 1000,
  });

async function timeOfFinal(contest) {
  await idle();
  const start = performance.now();
  await contest.closeNow();
  await eventually(async () => (await contest.publicView()).status === 'finished', {
    seconds: AN_HOUR,
    everyMs: 1000,
  });
  return secondsSince(start);
}

/** All send from this one address within ten seconds, which is harder than a whole minute. */
async function lastMinute() {
  const contest = await Organiser.open(arena, { size: DEALS, format: 'field' });
  const entrants = await contest.enrol(listOf(sized(120)));
  await contest.send('PATCH', '', { deadline: inSeconds(60) });
  const outcomes = await Promise.all(
    entrants.map(async ({ submit, send }, number) => {
      await sleep((10_000 * number) / entrants.length);
      const start = performance.now();
      let { body } = await submit(python(botOf(number)));
      while (body.status === 'trying') ({ body } = await send('GET', `/submissions/${body.id}?wait=30`));
      return { passed: body.status === 'passed', seconds: secondsSince(start) };
    }),
  );
  const seconds = outcomes.map((outcome) => outcome.seconds).sort((one, other) => one - other);
  printTable([
    {
      submissions: entrants.length,
      'refused or failed': outcomes.filter(({ passed }) => !passed).length,
      "median s to the trial's result": seconds[seconds.length >> 1].toFixed(1),
      slowest: seconds.at(-1).toFixed(1),
      target: atMost(seconds.at(-1), 60),
    },
  ]);
  await contest.finished(AN_HOUR);
  await idle();
  const [{ ms }] = await arena.sql(
    `SELECT 1000 * extract(epoch FROM max(ended_at) - min(created_at)) AS ms FROM runs WHERE plan->>'contestId' = $1 AND plan->>'stage' <> 'trial'`,
    [contest.id],
  );
  // Practice is the same play as a final against the field: 500 deals for each entrant.
  return Number(ms) / (entrants.length * (500 + DEALS));
}

function finalOf300(msForADeal) {
  const random = Seed.from('contests').stream();
  const byPlayer = Array.from({ length: 300 }, () =>
    Float64Array.from({ length: 5000 }, () => random.fraction()),
  );
  const scores = {
    byPlayer,
    bounds: undefined,
    roundLength: DEALS,
    fewestDiffering: 30,
    weight: 1,
    centre: 0,
  };
  const start = performance.now();
  rank({ names: byPlayer.map((_, player) => String(player)), games: [scores], risk: 0.05 });
  printTable([
    {
      'ms for a deal against the field': msForADeal.toFixed(2),
      'so minutes for 300 x 5,000': whole((msForADeal * 300 * 5000) / 60_000),
      's to rank 300': whole(secondsSince(start)),
    },
  ]);
}

async function finalWith(troublemakers) {
  const honest = Array.from({ length: sized(25) }, (_, number) => botOf(number));
  const sources = [...honest, ...troublemakers.map((before) => botOf(0, before))];
  const contest = await Organiser.open(arena, { size: DEALS });
  const entrants = await contest.enrol(listOf(sources.length));
  await Promise.all(entrants.map(({ submit }, number) => submit(python(sources[number]))));
  const seconds = await timeOfFinal(contest);
  const grades = await contest.grades();
  const faultsOf = (rows) => rows.reduce((sum, { faults }) => sum + Number(faults), 0);
  return {
    ranked: grades.filter(({ status }) => status === 'ranked').length,
    troublemakers: troublemakers.length,
    'their faults': faultsOf(grades.slice(honest.length)),
    "the others' faults": faultsOf(grades.slice(0, honest.length)),
    seconds: Math.round(seconds),
  };
}

try {
  const msForADeal = await lastMinute();
  const [calm, troubled] = [await finalWith([]), await finalWith(TROUBLEMAKERS)];
  const pairsOf = ({ ranked }) => (ranked * (ranked - 1)) / 2;
  const ratio = troubled.seconds / calm.seconds;
  const forEachPair = (ratio * pairsOf(calm)) / pairsOf(troubled);
  printTable([calm, troubled]);
  printTable([
    {
      'time against the class without the five': ratio.toFixed(2),
      target: atMost(ratio, 2),
      'for each pair': forEachPair.toFixed(2),
    },
  ]);
  // This comes last, because it holds the process for so long that the server closes its idle connections.
  finalOf300(msForADeal);
} finally {
  await deployment.remove();
}
