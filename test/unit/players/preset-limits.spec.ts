import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { presetLimitsOf } from '../../../src/players/preset-limits.js';

it('a preset is held only to the limits that its match has stated', () => {
  expect(presetLimitsOf(DEFAULT_AGENT_LIMITS)).toEqual({});
  expect(presetLimitsOf({ ...DEFAULT_AGENT_LIMITS, bindPresets: ['llmMaxCalls'] })).toEqual({
    llmMaxCalls: 50,
  });
  expect(presetLimitsOf({ ...DEFAULT_AGENT_LIMITS, llmTimeoutMs: 30_000 })).toEqual({ llmTimeoutMs: 30_000 });
});
