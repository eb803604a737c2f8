import { offeredProfiles, profileOfModel } from '../index.js';

const env = { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k', GEMINI_API_KEY: 'k' };
const pricesOf = (name, more = {}) => profileOfModel(name, { ...env, ...more }).usdPerMillionTokens;
const pricesWith = (fields) =>
  offeredProfiles(env, { path: 'p', json: { profiles: { a: { model: 'gpt-5-mini', ...fields } } } })[0]
    .usdPerMillionTokens;

it("gives a model its list prices only at its provider's own address, and only if they are flat", () => {
  expect(pricesOf('claude-haiku-4-5')).toEqual({ input: 1, output: 5, cachedInput: 0.1, cacheWrite: 1.25 });
  expect(pricesOf('gpt-5-mini')).toEqual({ input: 0.25, output: 2, cachedInput: 0.025 });
  expect(pricesWith({ usdPerMillionTokens: { input: 7, output: 8 } })).toEqual({ input: 7, output: 8 });
  expect([
    pricesOf('gpt-5-mini', { OPENAI_BASE_URL: 'http://127.0.0.1:44300/v1' }),
    pricesOf('gpt-unheard-of'),
    pricesOf('gemini-2.5-pro'),
    pricesWith({ extraBody: { service_tier: 'priority' } }),
  ]).toEqual(Array(4).fill(undefined));
});
