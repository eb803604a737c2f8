import { compare, onOtherStreams, quickThresholdAgent } from './contenders.js';

export const COVERAGE_CASES = {
  'gto-lite against itself, on other random streams': [onOtherStreams('gto-lite'), 'gto-lite'],
  'pressure against tight': ['pressure', 'tight'],
  'a calling threshold moved by five points': ['potOdds + 0.1', 'potOdds + 0.05'].map(quickThresholdAgent),
};

/** The mean, and half the width of its 95% interval. */
function meanOf(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / values.length) };
}

/** Runs many short evaluations and one long one, each on cards of its own. */
export async function measureCoverage(entrants, { runs, deals, longDeals }) {
  const { bbPer100: truth, ci95 } = (await compare(entrants, longDeals, 'truth')).result;
  const results = [];
  for (let run = 0; run < runs; run++) results.push((await compare(entrants, deals, `run ${run}`)).result);
  return {
    long: { mean: truth, margin: ci95[1] - truth },
    covered: results.filter(({ ci95: [low, high] }) => low <= truth && truth <= high).length / runs,
    raw: meanOf(results.map(({ rawBbPer100 }) => rawBbPer100)),
    adjustment: meanOf(results.map(({ bbPer100, rawBbPer100 }) => bbPer100 - rawBbPer100)),
  };
}
