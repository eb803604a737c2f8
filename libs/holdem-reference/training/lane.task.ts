import { Piscina } from 'piscina';
import { type PromiseSums, sumPromises, Training, type TrainingState } from '#libs/equilibrium';
import { Seed } from '#libs/seeded-random';
import { Outline, strategyOf } from '../book.js';
import { dealsFrom } from './deals.js';

const { layout } = new Outline();
const training = new Training(layout, Piscina.workerData as TrainingState);

export interface Work {
  readonly lane: number;
  readonly batch: number;
  readonly seed: string;
  readonly deals: number;
}

export function play({ lane, batch, seed, deals }: Work): void {
  training.play(lane, dealsFrom(Seed.from(seed).derive('training').stream(batch, lane), deals));
}

export function update({ lane, batch }: Work): void {
  training.update(lane, batch);
}

export function value({ lane, seed, deals, weights }: Work & { weights: Uint8Array }): PromiseSums {
  const random = Seed.from(seed).derive('values').stream(lane);
  return sumPromises(layout, strategyOf(layout, weights), dealsFrom(random, deals));
}
