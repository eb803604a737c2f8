import { DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { statedLimitsOf } from '#libs/players';

it('a preset is held only to the limits that its match has stated', () => {
  expect(statedLimitsOf(DEFAULT_AGENT_LIMITS)).toEqual({});
  expect(statedLimitsOf({ ...DEFAULT_AGENT_LIMITS, bindPresets: ['llmMaxCalls'] })).toEqual({
    llmMaxCalls: 50,
  });
  expect(statedLimitsOf({ ...DEFAULT_AGENT_LIMITS, llmTimeoutMs: 30_000 })).toEqual({ llmTimeoutMs: 30_000 });
});
