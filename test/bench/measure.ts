export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

/**
 * Median units per second of each contender. A contender does a batch of work and returns how many units that
 * was. They take turns, so that a busy machine slows them alike, and the first round only warms up.
 */
export async function ratesSideBySide(contenders, { rounds = 5, secondsPerRound = 0.5 } = {}) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, batch] of Object.entries(contenders)) {
      const start = performance.now();
      let units = 0;
      while (performance.now() - start < secondsPerRound * 1000) units += await batch();
      if (round > 0) samples[name].push((units * 1000) / (performance.now() - start));
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, rates]) => [name, percentile(rates, 0.5)]));
}
