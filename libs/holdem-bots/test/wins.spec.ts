import { compare } from '../../holdem-evaluation/test/contenders.js';
import { MUST_BEAT } from './contest.js';

// Evaluations need far fewer hands for this than the benchmark's plain matches.
it.each(MUST_BEAT)('%s beats %s', async (winner, loser) => {
  const { result } = await compare([winner, loser], loser === 'random' && winner !== 'equity' ? 1500 : 200);
  expect(result.verdict).toBe('better');
});
