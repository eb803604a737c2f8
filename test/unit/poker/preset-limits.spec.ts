import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { presetLimitsOf } from '../../../src/poker/model-seats/preset-limits.js';

it('a preset is held only to the limits that its match has changed', () => {
  expect(presetLimitsOf(DEFAULT_AGENT_LIMITS)).toEqual({});
  expect(presetLimitsOf({ ...DEFAULT_AGENT_LIMITS, llmMaxCalls: 0 })).toEqual({ maxCalls: 0 });
  expect(presetLimitsOf({ ...DEFAULT_AGENT_LIMITS, llmTimeoutMs: 30_000 })).toEqual({ timeoutMs: 30_000 });
});
