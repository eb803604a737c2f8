import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ModelSettings } from '../../../src/players/models/model-settings.js';

const folder = mkdtempSync(join(tmpdir(), 'arena-profiles-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

const LOCAL = { provider: 'openai-compatible', baseUrl: 'http://127.0.0.1:1/v1', model: 'small' };
const OWN_MODEL = { LLM_PROVIDER: LOCAL.provider, LLM_BASE_URL: LOCAL.baseUrl, LLM_MODEL: 'own' };

function settingsOf(env, fileText?) {
  const LLM_PROFILES = fileText === undefined ? undefined : join(folder, 'profiles.json');
  if (LLM_PROFILES) writeFileSync(LLM_PROFILES, fileText);
  jest.replaceProperty(process, 'env', { ...env, LLM_PROFILES });
  return new ModelSettings();
}

const fileOf = (profiles) => JSON.stringify({ profiles }, null, 2);

describe('the model settings', () => {
  it('offer no model by default', () => {
    expect(settingsOf({})).toMatchObject({ names: [], dailyCalls: 5000 });
  });

  it("make LLM_MODEL the default, or else the file's first", () => {
    const file = fileOf({ b: LOCAL, a: { ...LOCAL, model: 'other' } });
    expect(settingsOf(OWN_MODEL, file).names).toEqual(['default', 'b', 'a']);
    expect(settingsOf(OWN_MODEL, file).profile().model).toBe('own');
    expect(settingsOf({}, file).profile().model).toBe('small');
    expect(settingsOf({}, file).profile('constructor')).toBeUndefined();
  });

  it("read the manual's example, with a byte-order mark and CRLF too", () => {
    const [, example] = /```json\n([^`]+)```/.exec(readFileSync('docs/models.md', 'utf8'));
    for (const text of [example, `\uFEFF${example.replaceAll('\n', '\r\n')}`]) {
      expect(settingsOf({ ANTHROPIC_API_KEY: 'sk-1' }, text).profile('hosted')).toMatchObject({
        apiKey: 'sk-1',
        timeoutMs: 300_000,
        usdPerMillionTokens: { input: 1, output: 5 },
      });
    }
  });

  it.each([
    [{ LLM_MODEL: 'a' }, 'LLM_PROVIDER is needed'],
    [{ ...OWN_MODEL, LLM_PROVIDER: 'other' }, 'LLM_PROVIDER must be one of openai, '],
    [{ ...OWN_MODEL, LLM_MODEL: ' ' }, 'LLM_MODEL is needed'],
    [{ ...OWN_MODEL, LLM_BASE_URL: '' }, 'LLM_BASE_URL is needed'],
    [{ ...OWN_MODEL, LLM_BASE_URL: 'localhost:1' }, 'LLM_BASE_URL must be a URL'],
    [{ ...OWN_MODEL, LLM_PROVIDER: 'anthropic' }, 'LLM_API_KEY is needed'],
    [{ LLM_DAILY_CALLS: '-1' }, 'LLM_DAILY_CALLS must be a whole number'],
  ])('refuse %j', (env, message) => expect(() => settingsOf(env)).toThrow(message));

  it.each([
    ['{"profiles": {},}', /not valid JSON/],
    ['[]', /at its top/],
    [fileOf({ 'two words': LOCAL }), /two words: a name is a letter/],
    [fileOf({ default: LOCAL }), /both define the model "default"/],
    [fileOf({ a: { ...LOCAL, baseUrl: undefined } }), /profiles\.a\.baseUrl: is needed/],
    [fileOf({ a: { ...LOCAL, provider: 'anthropic' } }), /profiles\.a\.apiKeyEnv: is needed/],
    [fileOf({ a: { ...LOCAL, apiKeyEnv: 'UNSET_KEY' } }), /UNSET_KEY must be set/],
    [fileOf({ a: { ...LOCAL, apiKeyEnv: 'sk-secret' } }), /^(?!.*sk-secret).*not the key itself/],
    [fileOf({ a: { ...LOCAL, timeout: 5 } }), /profiles\.a: .*"timeout"/],
    [
      fileOf({ a: { ...LOCAL, usdPerMillionTokens: { input: '1', output: 2 } } }),
      /usdPerMillionTokens\.input/,
    ],
  ])('name what is wrong in file %#', (text, message) => {
    expect(() => settingsOf(OWN_MODEL, text)).toThrow(message);
  });
});
