import { setTimeout as sleep } from 'node:timers/promises';
import { HANG, PROVIDER_KEY, useModelProvider } from '../../../test/harness/model-provider.js';
import { ModelClient, profileOfModel } from '../index.js';

const provider = useModelProvider();
const schema = {
  type: 'object',
  properties: { move: { type: 'string' } },
  required: ['move'],
  additionalProperties: false,
};
const PROMPT = { system: 'Play well.', user: 'Your move.', schema };
const ANSWER = '{"move":"up"}';
const PRICES = { input: 10, cachedInput: 1, cacheWrite: 20, output: 100 };

const MODELS = {
  openai: ['gpt-5', 'OPENAI_API_KEY'],
  anthropic: ['claude-haiku-4-5', 'ANTHROPIC_API_KEY'],
  google: ['gemini-2.5-flash', 'GEMINI_API_KEY'],
  openrouter: ['qwen/qwen3-32b', 'OPENROUTER_API_KEY'],
  'openai-compatible': ['qwen3:8b', 'LLM_API_KEY'],
};

let client;
beforeEach(() => {
  client = new ModelClient();
  provider.answer = () => ANSWER;
});

function callOver(protocol, fields = {}, options = {}) {
  const [model, keyVariable] = MODELS[protocol];
  const local = protocol === 'openai-compatible' && { LLM_BASE_URL: provider.baseUrl };
  const profile = profileOfModel(model, { ...provider.addresses(), ...local, [keyVariable]: PROVIDER_KEY });
  return client.call({ ...profile, ...fields }, PROMPT, options);
}
const callLocal = (fields?, options?) => callOver('openai-compatible', fields, options);

const inTurn = (...answers) =>
  void (provider.answer = () => (answers.length > 1 ? answers.shift() : answers[0]));

describe.each(Object.keys(MODELS))('a model of %s', (protocol) => {
  const call = (fields?) => callOver(protocol, fields);
  const [model] = MODELS[protocol];

  it('works with only its name and key, and leaves a whole record in plain JSON', async () => {
    inTurn({
      text: ANSWER,
      reasoning: 'Up is open.',
      tokens: { input: 1000, cached: 900, output: 50, reasoning: 40 },
    });
    const record = await call({ usdPerMillionTokens: PRICES });
    expect(provider.requests).toMatchObject([
      { protocol, model, system: PROMPT.system, user: PROMPT.user, schema: { required: ['move'] } },
    ]);
    expect(record).toMatchObject({
      messages: [
        { role: 'system', content: PROMPT.system },
        { role: 'user', content: PROMPT.user },
      ],
      settings: { provider: protocol, model, maxOutputTokens: 16_384, temperature: null, schema },
      reply: { text: ANSWER, reasoning: 'Up is open.', finishReason: 'stop' },
      failure: null,
      // Anthropic does not count reasoning apart.
      tokens: { input: 1000, cachedInput: 900, output: 50, reasoning: protocol === 'anthropic' ? 0 : 40 },
      costUsd: (100 * 10 + 900 * 1 + 50 * 100) / 1e6,
      tries: 1,
    });
    expect(JSON.parse(JSON.stringify(record))).toStrictEqual(record);
    expect(JSON.stringify(record)).not.toMatch(new RegExp(`${PROVIDER_KEY}|127.0.0.1`));
  });

  it.each([
    ['length', 'length', ''],
    ['length', 'length', 'Perhaps {"move":"up"} or'],
    ['filter', 'content-filter', ''],
  ])('tells a reply that ends by %s', async (finish, finishReason, text) => {
    inTurn({ text, finish });
    expect((await call()).reply).toMatchObject({ text, finishReason });
  });

  it('has a wrong key named at once', async () => {
    expect(await call({ apiKey: 'wrong' })).toMatchObject({
      failure: { kind: 'bad-key', isTemporary: false },
      tries: 1,
      costUsd: 0,
    });
  });

  it('gets past a 429 and a 503', async () => {
    inTurn({ status: 429 }, { status: 503 }, ANSWER);
    expect(await call()).toMatchObject({ reply: { text: ANSWER }, tries: 3 });
  });

  it('is asked without the schema where that is refused, from then on', async () => {
    provider.answer = (asked) => (asked.schema ? { status: 400 } : ANSWER);
    expect(await call()).toMatchObject({ reply: { text: ANSWER }, settings: { schema: null }, tries: 2 });
    expect((await call()).tries).toBe(1);
  });

  it('times out once, at a cost that is not known', async () => {
    inTurn(HANG);
    expect(await call({ timeoutMs: 100 })).toMatchObject({
      failure: { kind: 'timeout', isTemporary: true },
      tries: 1,
      costUsd: null,
    });
  });
});

describe('a failure', () => {
  const inBody = (body) => ({ status: 200, raw: JSON.stringify(body) });
  const choice = (fields) =>
    inBody({ choices: [{ message: { role: 'assistant', content: ANSWER }, ...fields }] });

  it.each([
    ['openai', { status: 429, error: { code: 'insufficient_quota' } }, 'no-credit', false],
    ['openai', { status: 404, error: { code: 'model_not_found' } }, 'unknown-model', false],
    ['openai', { status: 400, error: { code: 'context_length_exceeded' } }, 'prompt-refused', false],
    ['openai', { status: 429, error: { message: 'Request too large for gpt-5.' } }, 'bad-request', false],
    [
      'openai',
      inBody({ status: 'failed', error: { code: 'server_error', message: '' } }),
      'unavailable',
      true,
    ],
    ['anthropic', { status: 400, error: { message: 'Your credit balance is too low.' } }, 'no-credit', false],
    ['anthropic', { status: 529 }, 'unavailable', true],
    ['google', { status: 429, error: { message: 'Quota exceeded, limit: 0' } }, 'no-credit', false],
    [
      'google',
      { status: 429, error: { message: 'Check your plan and billing. limit: 20' } },
      'rate-limit',
      true,
    ],
    ['openrouter', { status: 402 }, 'no-credit', false],
    ['openrouter', inBody({ error: { code: 429, message: 'Slow down.' } }), 'rate-limit', true],
    ['openrouter', inBody({ error: { code: 402, message: 'Pay.' } }), 'no-credit', false],
    ['openrouter', choice({ finish_reason: 'error' }), 'unavailable', true],
    ['openai-compatible', inBody({ error: { code: 502, message: 'Down.' } }), 'unavailable', true],
    ['openai-compatible', choice({ finish_reason: 'stop', error: { code: 502 } }), 'unavailable', true],
    ['openai-compatible', choice({ finish_reason: 'abort' }), 'unavailable', true],
    ['openai-compatible', { status: 502, raw: '<html>Bad gateway</html>' }, 'unavailable', true],
    ['openai-compatible', { status: 400 }, 'bad-request', false],
  ])('of %s with %j is %s', async (protocol, answer, kind, isTemporary) => {
    inTurn(answer, ANSWER);
    const tries = [];
    const record = await callOver(protocol, {}, { onTry: (tried) => tries.push(tried) });
    expect(tries[0].failure).toMatchObject({ kind, isTemporary });
    expect(JSON.stringify([record, tries])).not.toContain(PROVIDER_KEY);
  });

  it('to speak the protocol lasts, unless the server has spoken it before', async () => {
    const welcome = { status: 200, raw: '<html>Welcome</html>' };
    provider.answer = ({ model }) => (provider.requests.length === 1 && model === 'known' ? ANSWER : welcome);
    await callLocal({ model: 'known' });
    const calls = await Promise.all(['known', 'new'].map((model) => callLocal({ model, callsAtOnce: 2 })));
    expect(calls).toMatchObject(
      [true, false].map((isTemporary) => ({ failure: { kind: 'bad-response', isTemporary } })),
    );
  });

  it.each([
    ['seconds', { retryAfter: 120 }],
    ['a date', { retryAfter: 'date' }],
    ["Gemini's body", { retryAfter: null, error: { details: [{ retryDelay: '120s' }] } }],
  ])('with a long Retry-After in %s keeps every call away for that time', async (_, answer) => {
    const date = answer.retryAfter === 'date' && { retryAfter: new Date(Date.now() + 120_000).toUTCString() };
    inTurn({ status: 429, ...answer, ...date });
    for (const { failure } of await Promise.all([callLocal(), callLocal()])) {
      expect(failure.kind).toBe('rate-limit');
      expect(Math.round(failure.retryAfterMs / 60_000)).toBe(2);
    }
    expect(provider.requests).toHaveLength(1);
  });

  it('with a short Retry-After is waited out, and the wait is no timeout', async () => {
    inTurn({ status: 429, retryAfter: 1.1 }, ANSWER);
    const { reply, latencyMs } = await callLocal({ timeoutMs: 1000 });
    expect([reply.text, latencyMs >= 1100]).toEqual([ANSWER, true]);
  });
});

describe('a request', () => {
  it('renames the token limit for a server that wants that', async () => {
    expect(await callLocal({ model: 'o3' })).toMatchObject({ reply: { text: ANSWER }, settings: { schema } });
    expect(provider.requests.at(-1).body.max_completion_tokens).toBe(16_384);
  });

  it("leaves the token limit to a server that allows less, unless it is the operator's", async () => {
    const tooMany = {
      status: 400,
      error: { message: "'max_tokens' or 'max_completion_tokens' is too large." },
    };
    provider.answer = ({ body }) => (body.max_tokens > 4096 ? tooMany : ANSWER);
    expect(await callLocal()).toMatchObject({ failure: null, settings: { maxOutputTokens: null, schema } });
    expect((await callLocal({ maxOutputTokens: 5000 })).failure.kind).toBe('bad-request');
  });

  it("goes to chat completions at an address that lacks OpenAI's responses", async () => {
    expect((await callOver('openai', { baseUrl: provider.baseUrl })).reply.text).toBe(ANSWER);
  });

  it('gives an older Claude its schema as a tool', async () => {
    expect((await callOver('anthropic', { model: 'claude-3-haiku-20240307' })).reply).toMatchObject({
      text: ANSWER,
      finishReason: 'stop',
    });
  });

  it.each(['/v1/', '', '/'])('takes an address of Anthropic that ends in "%s"', async (ending) => {
    const baseUrl = provider.baseUrl.replace('/v1', ending);
    expect((await callOver('anthropic', { baseUrl })).reply.text).toBe(ANSWER);
  });

  it("has the profile's settings, with the fields of extraBody added and removed", async () => {
    await callLocal({ temperature: 0.5, structuredOutput: false, extraBody: { max_tokens: null, top_k: 7 } });
    const { model, messages, ...rest } = provider.requests[0].body;
    expect([model, messages.length, rest]).toEqual(['qwen3:8b', 2, { temperature: 0.5, top_k: 7 }]);
  });

  it('rejects when its caller gives up', async () => {
    inTurn(HANG);
    await expect(callLocal({}, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });
});

it('a local server gets one call at a time over all its models, and the wait in line is no timeout', async () => {
  let [open, mostOpen] = [0, 0];
  provider.answer = async () => {
    mostOpen = Math.max(mostOpen, ++open);
    await sleep(70);
    open--;
    return ANSWER;
  };
  const sixteen = (fields) =>
    Promise.all(Array.from({ length: 16 }, (_, index) => callLocal({ model: `m${index % 2}`, ...fields })));
  const calls = await sixteen({ timeoutMs: 1000 });
  expect([mostOpen, calls.filter(({ failure }) => failure)]).toEqual([1, []]);
  expect(calls.at(-1).queuedMs).toBeGreaterThan(1000);
  await sixteen({ callsAtOnce: 2 });
  expect(mostOpen).toBe(2);
});

describe('the cost of a call', () => {
  const withUsage = (usage) => ({
    status: 200,
    raw: JSON.stringify({ choices: [{ message: { content: '' } }], usage }),
  });

  it("has the thinking that Gemini's chat completions count only in the total", async () => {
    inTurn(withUsage({ prompt_tokens: 500, completion_tokens: 6, total_tokens: 1906 }));
    expect(await callLocal({ usdPerMillionTokens: PRICES })).toMatchObject({
      tokens: { output: 1406, reasoning: 1400 },
      costUsd: (500 * 10 + 1406 * 100) / 1e6,
    });
  });

  it("prices Anthropic's writes to the cache apart", async () => {
    inTurn({ text: ANSWER, tokens: { input: 100, cacheWrite: 60, output: 0 } });
    expect((await callOver('anthropic', { usdPerMillionTokens: PRICES })).costUsd).toBe(
      (40 * 10 + 60 * 20) / 1e6,
    );
  });

  it('is what OpenRouter says that it charged', async () => {
    inTurn({ text: ANSWER, cost: 0.0125 });
    expect((await callOver('openrouter')).costUsd).toBe(0.0125);
  });

  it.each([
    ['no prices', ANSWER, undefined, null],
    [
      'no price for the cached input',
      { text: ANSWER, tokens: { cached: 50 } },
      { input: 1, output: 1 },
      null,
    ],
    ['no tokens reported', withUsage(undefined), PRICES, null],
    ['prices of zero', { text: ANSWER, tokens: { cached: 50 } }, { input: 0, output: 0 }, 0],
  ])('with %s', async (_, answer, usdPerMillionTokens, costUsd) => {
    inTurn(answer);
    expect(await callLocal({ usdPerMillionTokens })).toMatchObject({ failure: null, costUsd });
  });
});
