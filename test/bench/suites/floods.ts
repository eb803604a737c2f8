import { setTimeout as sleep } from 'node:timers/promises';
import { CALLER_SOURCE, startEvaluation } from '../../e2e/evaluations/driver.js';
import { Climber } from '../../e2e/ladder/driver.js';
import { agentThat, startMatch } from '../../e2e/poker-sandbox/driver.js';
import { HANG } from '../../harness/model-provider.js';
import { eventually } from '../../harness/processes.js';
import { secondsOf, withLocalArena } from '../load/local-arena.js';
import { percentile } from '../measure.js';
import { atMost, printTable } from '../report.js';
import { sized } from '../size.js';

const SLOWING_TARGET = 5;
const TRIES = sized(2);
/** Work that takes longer has missed the target by any measure. */
const GIVE_UP_SECONDS = 20;
const SETTLING_MS = 1500;

const counting = (steps) => agentThat(`for (let step = 0; step < ${steps}; step++);`);
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

await withLocalArena(async (arena, provider) => {
  provider.answer = () => HANG;
  const [ordinary, ...greedy] = await times(3, () => arena.register());
  const auto = (players, maxHands, more) =>
    startMatch(arena, players, { maxHands, rebuyOnBust: true, autoRun: true, ...more });

  /** Each kind of ordinary work gives its number of faults. */
  const playing = (player, maxHands, agentLimits?) => async () => {
    const match = await auto([player, { policy: 'tight' }], maxHands, {
      key: ordinary.key,
      seed: 'ordinary',
      agentLimits,
    });
    await match.ended();
    return player.source
      ? Object.values((await match.logs(0)).faults).reduce((sum, count) => sum + count, 0)
      : 0;
  };
  const evaluating = async () => {
    const { report } = await (
      await startEvaluation(
        arena,
        {
          candidate: { source: CALLER_SOURCE },
          baseline: { policy: 'call' },
          deals: sized(1000),
          seed: 'ordinary',
        },
        ordinary,
      )
    ).ended();
    return Object.values(report.candidate.faults).reduce((sum, count) => sum + count, 0);
  };
  const climbing = async () => {
    const climber = await Climber.register(arena);
    await climber.upload(CALLER_SOURCE);
    await eventually(async () => (await climber.results()).length > 0, { seconds: GIVE_UP_SECONDS });
    const [{ lastPause }] = await climber.versions();
    await climber.call('DELETE', 'versions/latest');
    return lastPause ? 1 : 0;
  };

  const long = (count, options) =>
    times(count, () => auto(Array(9).fill({ policy: 'equity' }), 100_000, options));
  const looping = (count, { key }) =>
    times(count, () =>
      auto([{ source: agentThat('for (;;);') }, { policy: 'call' }], 100, {
        key,
        agentLimits: { decideTimeoutMs: 30_000 },
      }),
    );
  const asking = (count, { key }) =>
    times(count, () =>
      auto([{ source: agentThat('await tools.llm("a")') }, { policy: 'call' }], 100, {
        key,
        agentLimits: { llmTimeoutMs: 60_000 },
      }),
    );
  /** One after the other, so that they are not drawn for the same table. They have no match to abort. */
  async function slowUploads() {
    for (const agent of greedy) {
      await new Climber(arena, agent).upload(counting(1e7));
      await sleep(3000);
    }
    return [];
  }

  const CODE = {
    '1,000 hands of code': playing({ source: CALLER_SOURCE }, sized(1000)),
    'an evaluation of code': evaluating,
  };
  const FLOODS = [
    [
      '250 keyless matches of nine equity seats',
      () => long(sized(250)),
      { '1,000 hands of policies': playing({ policy: 'pressure' }, sized(1000)), ...CODE },
    ],
    [
      'four looping sources and two long matches',
      () => Promise.all([looping(4, greedy[0]), long(2, { key: greedy[0].key })]),
      {
        'code that uses much of its time': playing({ source: counting(2e6) }, sized(5), {
          decideTimeoutMs: 250,
        }),
      },
    ],
    [
      'two keys with five looping sources each',
      () => Promise.all(greedy.map((agent) => looping(5, agent))),
      { ...CODE, "an upload's first rated match": climbing },
    ],
    ['40 sources that wait for a model', () => asking(sized(40), greedy[0]), CODE],
    ['two slow but legal uploads', slowUploads, { "an upload's first rated match": climbing }],
  ];

  /** The first run warms the worker's threads, and is not timed. */
  async function measure(work) {
    const samples = [];
    let faults = 0;
    for (let run = 0; run <= TRIES; run++) {
      const ended = work().then((count) => (faults += count));
      const seconds = await secondsOf(() =>
        Promise.race([ended, sleep(GIVE_UP_SECONDS * 1000, 0, { ref: false })]),
      );
      ended.catch(() => undefined);
      if (seconds >= GIVE_UP_SECONDS - 0.1) return { seconds: Infinity, faults };
      if (run > 0) samples.push(seconds);
    }
    return { seconds: percentile(samples, 0.5), faults };
  }

  const alone = new Map();
  for (const work of new Set(FLOODS.flatMap(([, , works]) => Object.values(works))))
    alone.set(work, await measure(work));

  const rows = [];
  for (const [flood, start, works] of FLOODS) {
    const matches = (await start()).flat();
    await sleep(SETTLING_MS);
    for (const [name, work] of Object.entries(works)) {
      const { seconds, faults } = await measure(work);
      console.error(`Timed ${name} beside ${flood}: ${seconds.toFixed(2)} s`);
      const ratio = seconds / alone.get(work).seconds;
      rows.push({
        flood,
        'ordinary work': name,
        'alone, s': alone.get(work).seconds.toFixed(2),
        'in the flood, s': seconds === Infinity ? `over ${GIVE_UP_SECONDS}` : seconds.toFixed(2),
        ratio: `${ratio.toFixed(1)} (${atMost(ratio, SLOWING_TARGET)})`,
        faults: `${faults} (${atMost(faults, 0)})`,
      });
    }
    for (const match of matches) {
      if ((await match.read()).status !== 'running') throw new Error(`The flood of ${flood} ended too soon.`);
    }
    // Aborting a match does not end the decision that its code is in.
    const [worker] = arena.deployment.workers;
    await worker.stop('SIGKILL');
    for (const match of matches) await match.abort();
    if (flood !== FLOODS.at(-1)[0]) await worker.start();
  }
  console.log(
    "One API process and one worker, with rate limits off. An ordinary caller's work is timed alone and in each flood.\n",
  );
  printTable(rows);
});
