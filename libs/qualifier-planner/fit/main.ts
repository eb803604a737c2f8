import { ASSETS, STAGES } from '../assets.js';
import { practise } from './practice.js';
import { fitWeights } from './regression.js';
import { countTempers } from './tempers.js';

const HOUSE_MATCHES = 1000;
const PRACTICE_MATCHES = 12_000;

const tempers = countTempers(HOUSE_MATCHES);
const positions = Array.from({ length: PRACTICE_MATCHES }, (_, index) =>
  practise(`practice/${index}`, tempers),
).flat();
const weights = Array.from({ length: STAGES }, (_, wanted) => {
  const contests = positions.filter(({ stage }) => stage === wanted).map(({ contest }) => contest);
  const both = fitWeights(contests, 2 * ASSETS.length);
  return { own: both.slice(0, ASSETS.length), rival: both.slice(ASSETS.length) };
});

const rounded = (table: object) =>
  JSON.stringify(table, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(3)) : value,
  );

console.log(`// Written by \`npm run fit:planner\`.
import type { HouseStyle } from '#libs/qualifier-kernel';
import type { Temper } from './temper.js';

export const HOUSE_TEMPERS: Record<HouseStyle, Temper> = ${rounded(tempers)};

/** By stage, and then in the order of \`ASSETS\`: what one more of each adds to the logarithm of the odds to win. */
export const WEIGHTS: readonly Record<'own' | 'rival', readonly number[]>[] = ${rounded(weights)};`);
