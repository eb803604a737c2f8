import { offeredProfiles, profileOfModel } from '../index.js';

// No call is made here: a profile is only data.
const KEYS = { OPENAI_API_KEY: 'o', ANTHROPIC_API_KEY: 'a', GEMINI_API_KEY: 'g', OPENROUTER_API_KEY: 'r' };
const LOCAL = 'http://127.0.0.1:1/v1';

it('keys that merely lie in the environment offer no model', () => {
  expect(offeredProfiles({ ...KEYS, OPENAI_BASE_URL: 'not an address' })).toEqual([]);
  expect(offeredProfiles({ ...KEYS, LLM_MODEL: 'gpt-5' })).toMatchObject([{ name: 'default', apiKey: 'o' }]);
});

it.each([
  ['gpt-5-mini', 'openai', 'gpt-5-mini', 'o'],
  ['o4-mini', 'openai', 'o4-mini', 'o'],
  ['claude-haiku-4-5', 'anthropic', 'claude-haiku-4-5', 'a'],
  ['gemini-2.5-pro', 'google', 'gemini-2.5-pro', 'g'],
  ['openai/gpt-oss-20b:free', 'openrouter', 'openai/gpt-oss-20b:free', 'r'],
  ['openai:next-model', 'openai', 'next-model', 'o'],
])('%s is served by %s', (name, provider, model, apiKey) => {
  const expected = { provider, model, apiKey, callsAtOnce: 16 };
  expect(profileOfModel(name, KEYS)).toMatchObject(expected);
  expect(offeredProfiles(KEYS, { path: '', json: { profiles: { a: { model: name } } } })).toMatchObject([
    expected,
  ]);
});

it("takes Google's key under either name", () => {
  expect(profileOfModel('gemini-2.5-pro', { GOOGLE_GENERATIVE_AI_API_KEY: 'g' }).apiKey).toBe('g');
});

it("an address of one's own gets no hosted provider's key, and one call at a time unless told", () => {
  const env = { ...KEYS, LLM_BASE_URL: LOCAL };
  expect(profileOfModel('gpt-oss:20b', env)).toMatchObject({
    provider: 'openai-compatible',
    apiKey: undefined,
    callsAtOnce: 1,
  });
  expect(profileOfModel('qwen3', { ...env, LLM_CALLS_AT_ONCE: '8' }).callsAtOnce).toBe(8);
});

it("the default model's key and address go to no other provider", () => {
  const env = { ...KEYS, ANTHROPIC_BASE_URL: 'http://127.0.0.1:2', LLM_API_KEY: 'own' };
  const elsewhere = { apiKey: 'a', baseUrl: env.ANTHROPIC_BASE_URL };
  expect(profileOfModel('claude-x', { ...env, LLM_MODEL: 'gpt-5' })).toMatchObject(elsewhere);
  expect(profileOfModel('anthropic:x', { ...env, LLM_MODEL: 'qwen3', LLM_BASE_URL: LOCAL })).toMatchObject(
    elsewhere,
  );
  expect(profileOfModel('anthropic:x', { ...env, LLM_BASE_URL: LOCAL })).toMatchObject(elsewhere);
  expect(profileOfModel('gpt-4.1', { ...env, LLM_MODEL: 'gpt-5' }).apiKey).toBe('own');
});

it.each([
  [{ LLM_MODEL: 'gpt-5' }, 'unless OPENAI_API_KEY is set'],
  [{ LLM_MODEL: 'llama3.2', ...KEYS }, 'LLM_PROVIDER is needed'],
  [
    { LLM_MODEL: 'gpt-5', OPENAI_API_KEY: 'two words' },
    /^The setting OPENAI_API_KEY must be visible ASCII[^]*spaces.$/,
  ],
  [{ LLM_MODEL: 'gpt-5', ...KEYS, OPENAI_BASE_URL: 'localhost:1' }, 'OPENAI_BASE_URL must be a URL'],
  [{ LLM_CALLS_AT_ONCE: 'many' }, 'LLM_CALLS_AT_ONCE must be a whole number'],
])('names what is wrong with %j', (env, message) => expect(() => offeredProfiles(env)).toThrow(message));
