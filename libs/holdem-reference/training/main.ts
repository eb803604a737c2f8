import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { Piscina } from 'piscina';
import { leadOf, newTrainingState, type PromiseSums, Training } from '#libs/equilibrium';
import { Seed } from '#libs/seeded-random';
import { Book, Outline, promisesOf, sharesOf, weightsOf } from '../book.js';
import { resumeFrom, saveCheckpoint } from './checkpoint.js';
import { dealsFrom } from './deals.js';

const BATCHES_A_CHECKPOINT = 100;
const DEALS_COMPARED = 5000;

/** Early batches are small, since a poor strategy shows its faults in few deals. Later ones spread the cost of an update. */
const dealsIn = (batch: number): number => Math.min(6000, 500 + 10 * batch);

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const { seed, lanes, batches, valueDeals, checkpoint, out } = new Command('train:reference')
  .description("train poker's reference player; the same seed, lanes and lengths give the same table")
  .requiredOption('--out <file>', 'where to write the table')
  .option('--batches <number>', 'of up to 6,000 deals each', count, 1600)
  .option('--value-deals <number>', 'deals from which the values for AIVAT are worked out', count, 1_000_000)
  .option('--seed <text>', 'of the deals', 'reference')
  .option('--lanes <number>', 'threads', count, availableParallelism())
  .option('--checkpoint <file>', 'a training that was stopped goes on from it', 'reference.checkpoint')
  .parse()
  .opts<{
    out: string;
    batches: number;
    valueDeals: number;
    seed: string;
    lanes: number;
    checkpoint: string;
  }>();

const outline = new Outline();
const state = newTrainingState(outline.layout, lanes);
const training = new Training(outline.layout, state);
const filename = new URL('./lane.task.js', import.meta.url).href;
const pool = new Piscina({ filename, workerData: state, minThreads: lanes, maxThreads: lanes });

const inLanes = <Result>(name: string, batch: number, deals = 0, more = {}) =>
  Promise.all(
    Array.from(
      { length: lanes },
      (_, lane) =>
        pool.run(
          { lane, batch, seed, deals: Math.ceil(deals / lanes), ...more },
          { name },
        ) as Promise<Result>,
    ),
  );

let earlier: { batch: number; strategy: Float32Array } | undefined;

/** Each time the training has doubled, says whether it still gains. */
function compareWithEarlier(batch: number): void {
  if (earlier && batch < 2 * earlier.batch) return;
  const strategy = training.averageStrategy();
  if (earlier) {
    const deals = dealsFrom(Seed.from(seed).derive('comparison').stream(), DEALS_COMPARED);
    const { mean, margin } = leadOf(outline.layout, strategy, earlier.strategy, deals);
    console.log(
      `Batch ${batch} wins ${(100 * mean).toFixed(2)} ± ${(100 * margin).toFixed(2)} big blinds per 100 hands from batch ${earlier.batch}.`,
    );
  }
  earlier = { batch, strategy };
}

const played = resumeFrom(checkpoint, { seed, lanes }, state);
if (played > batches)
  throw new Error(`${checkpoint} has ${played} batches already, which is more than ${batches}.`);
if (played === 0) await inLanes('update', 0);
else compareWithEarlier(played);
for (let batch = played + 1; batch <= batches; batch++) {
  await inLanes('play', batch, dealsIn(batch));
  await inLanes('update', batch);
  if (batch % BATCHES_A_CHECKPOINT !== 0 && batch !== batches) continue;
  saveCheckpoint(checkpoint, { seed, lanes }, batch, state);
  console.log(`Batch ${batch} of ${batches} is saved, after ${Math.round(process.uptime())} seconds.`);
  compareWithEarlier(batch);
}

const weights = weightsOf(training.averageStrategy());
const promises = promisesOf(await inLanes<PromiseSums>('value', 0, valueDeals, { weights }));
writeFileSync(out, new Book(outline, weights, promises, sharesOf(outline, state.strategySums)).pack());
await pool.destroy();
