import { writeFileSync } from 'node:fs';
import { fitWeights } from './fit-weights.js';
import { PAIRINGS } from './pairings.js';

/** No test or benchmark may use this seed, since weights must not be fitted to the deals that they score. */
const SEED = 'fitting the luck weights';

const [path] = process.argv.slice(2);
if (!path) throw new Error('Name the file to write, or use `npm run fit:luck`.');

const weights = await fitWeights(PAIRINGS, SEED);
const rounded = weights.map((street) => street.map((weight) => Number(weight.toFixed(3))));

// The fit imports the file that it replaces, so that is written only once the fit has ended.
writeFileSync(
  path,
  `// Made by \`npm run fit:luck\`. Change the fit, not this file.

/** For the flop, the turn and the river: a weight for each term of \`payoffs.ts\`. */
export const FITTED_WEIGHTS: readonly (readonly number[])[] = ${JSON.stringify(rounded)};
`,
);
