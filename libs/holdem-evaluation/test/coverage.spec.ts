import { COVERAGE_CASES, measureCoverage } from './coverage.js';

// The benchmark runs 400 evaluations of each. Of 25 sound intervals, more than 4 miss once in 140 times.
describe.each(Object.keys(COVERAGE_CASES))('%s', (name) => {
  it('has intervals that cover a longer run, and a luck term that averages zero', async () => {
    const { covered, adjustment } = await measureCoverage(COVERAGE_CASES[name], {
      runs: 25,
      deals: 100,
      longDeals: 2000,
    });
    expect(covered).toBeGreaterThanOrEqual(21 / 25);
    expect(Math.abs(adjustment.mean)).toBeLessThan(1.5 * adjustment.margin);
  });
});
