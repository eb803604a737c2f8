import { profileFields } from '../../../src/poker/model-seats/model-profile.js';
import { complete } from '../../../src/poker/model-seats/provider-client.js';
import { HANG, PROVIDER_KEY, useModelProvider } from '../../harness/model-provider.js';

const provider = useModelProvider();
const QUESTION = { system: 'Play well.', user: 'Your move.' };

describe.each(['openai-compatible', 'anthropic'])('a call over the %s protocol', (protocol) => {
  const call = (fields = {}, giveUp?) => {
    const profile = profileFields.parse({ provider: protocol, model: 'small', baseUrl: provider.baseUrl });
    return complete({ ...profile, name: 'test', apiKey: PROVIDER_KEY, ...fields }, QUESTION, giveUp);
  };

  it("sends the question with the profile's settings, and gives the text and the tokens", async () => {
    provider.answer = () => 'fold';
    expect(await call({ temperature: 0.5 })).toEqual({ text: 'fold', inputTokens: 100, outputTokens: 10 });
    expect(provider.requests).toMatchObject([
      { protocol, model: 'small', ...QUESTION, body: { temperature: 0.5, max_tokens: 2048 } },
    ]);
  });

  const endings = protocol === 'anthropic' ? ['/v1/', '', '/'] : ['/v1/'];
  it.each(endings)('takes a base URL that ends in "%s"', async (ending) => {
    provider.answer = () => 'fold';
    expect(await call({ baseUrl: provider.baseUrl.replace('/v1', ending) })).toMatchObject({ text: 'fold' });
  });

  it('adds and removes the fields of extraBody', async () => {
    await call({ extraBody: { max_tokens: null, max_completion_tokens: 7 } });
    expect(provider.requests[0].body.max_completion_tokens).toBe(7);
    expect(provider.requests[0].body).not.toHaveProperty('max_tokens');
  });

  it('takes an empty answer for a reply, not for a failure', async () => {
    provider.answer = () => '';
    expect(await call()).toMatchObject({ text: '' });
  });

  it('gets past a 429 and a 503', async () => {
    const answers = [{ status: 429 }, { status: 503 }, 'call'];
    provider.answer = () => answers.shift();
    expect(await call()).toMatchObject({ text: 'call' });
  });

  it.each([
    [{ status: 429 }, 'provider-rate-limit', 3, true],
    [{ status: 529 }, 'provider-error', 3, true],
    [{ status: 502, raw: '<html>Bad gateway</html>' }, 'provider-error', 3, true],
    [{ status: 401 }, 'provider-error', 1, false],
    [{ status: 200, raw: '<html>Welcome</html>' }, 'provider-error', 1, false],
    [{ status: 200, raw: '{"choices":[]}' }, 'provider-error', 1, false],
  ])('makes of %j a %s after %i tries, in words of its own', async (answer, kind, tries, isPassing) => {
    provider.answer = () => answer;
    const { failure } = await call();
    expect(failure).toEqual({
      kind,
      isPassing,
      message: expect.stringMatching(/^The model provider [\w ]+\.$/),
    });
    expect(provider.requests).toHaveLength(tries);
  });

  it("ends at the profile's time, or when the asker gives up", async () => {
    provider.answer = () => HANG;
    expect((await call({ timeoutMs: 100 })).failure.kind).toBe('provider-timeout');
    expect((await call({}, AbortSignal.timeout(100))).failure.kind).toBe('provider-timeout');
  });

  it('heeds Retry-After, and blames the 429 if time runs out in that wait', async () => {
    provider.answer = () => ({ status: 429, retryAfter: 50 });
    expect((await call({ timeoutMs: 1000 })).failure.kind).toBe('provider-rate-limit');
    expect(provider.requests).toHaveLength(1);
  });
});
