import { type Estimate, estimateOf, noMoments, observe } from '#libs/statistics';
import type { Layout } from './layout.js';
import { type Deal, newTotals, Sweep } from './sweep.js';

/** What one strategy wins from another in a hand, from both sides of each deal. Both are in the rows of the actions. */
export function leadOf(
  layout: Layout,
  one: Float32Array,
  other: Float32Array,
  deals: Iterable<Deal>,
): Estimate {
  const [asFirst, asSecond] = [seated(layout, one, other), seated(layout, other, one)];
  const sweep = new Sweep(layout);
  const unused = newTotals(layout);
  const valueOf = (deal: Deal, strategy: Float32Array) => {
    sweep.run(deal, strategy, unused);
    return sweep.values[0]!;
  };
  const moments = noMoments();
  let count = 0;
  for (const deal of deals) {
    observe(moments, (valueOf(deal, asFirst) - valueOf(deal, asSecond)) / 2);
    count++;
  }
  return estimateOf([{ count, moments }]);
}

/** Player 0 from the first strategy, and player 1 from the second. */
function seated({ actions, buckets }: Layout, first: Float32Array, second: Float32Array): Float32Array {
  const both = first.slice();
  buckets.forEach((count, street) => {
    const start = actions.rowOf(street, 1, 0);
    both.set(second.subarray(start, actions.rowOf(street, 1, count)), start);
  });
  return both;
}
