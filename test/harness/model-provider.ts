import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { protocolAt } from './model-protocols.js';

export const PROVIDER_KEY = 'sk-test-provider-key';
export const TOKENS_PER_CALL = { input: 100, output: 10 };

/** As an answer: the request is never answered. */
export const HANG = Symbol('hang');

/** The JSON under a heading of a preset's prompt: `VIEW`, `CONTEXT` or `OPPONENTS`. */
export function sectionOf({ user }, title) {
  const line = new RegExp(`^${title}\n(.*)$`, 'm').exec(user)?.[1];
  return line && JSON.parse(line);
}

export function checkOrCall(request) {
  const canCheck = sectionOf(request, 'VIEW')?.legalActions.some(({ action }) => action === 'check');
  return JSON.stringify({ action: canCheck ? 'check' : 'call' });
}

/** A local model provider that speaks the protocols of OpenAI, Anthropic, Gemini, OpenRouter and compatible servers. */
export class ModelProvider {
  baseUrl;
  /** Each is `{ protocol, model, system, user, schema, body }`. */
  requests = [];
  /**
   * Gives, or promises, one of: the model's text; `HANG`; a reply `{ text, reasoning?, finish?, tokens?, cost? }`, where
   * `finish` is `length` or `filter`; or a failure `{ status, retryAfter?, error?, raw? }`, where `error` has the fields
   * of the protocol's error object and `raw` is the whole body.
   */
  answer = checkOrCall;
  private server = createServer((request, response) => void this.serve(request, response));

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.baseUrl = `http://127.0.0.1:${this.server.address().port}/v1`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  /** Points every outside address here, so that nothing can reach a real one. */
  addresses() {
    const { origin } = new URL(this.baseUrl);
    return {
      OPENAI_BASE_URL: `${origin}/openai/v1`,
      ANTHROPIC_BASE_URL: origin,
      GOOGLE_GEMINI_BASE_URL: origin,
      OPENROUTER_BASE_URL: `${origin}/api/v1`,
      ARENA_URL: origin,
      GOOGLE_ISSUER: origin,
      GITHUB_URL: origin,
      GITHUB_API_URL: origin,
    };
  }

  /** The settings that make this an arena's default model. */
  settings(protocol = 'openai-compatible') {
    return {
      ...this.addresses(),
      LLM_PROVIDER: protocol,
      ...(['openai-compatible', 'anthropic'].includes(protocol) && { LLM_BASE_URL: this.baseUrl }),
      LLM_API_KEY: PROVIDER_KEY,
      LLM_MODEL: 'test-model',
    };
  }

  private async serve(request, response) {
    const send = (status, text, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(text);
    const spoken = protocolAt(request.url);
    if (!spoken || request.method !== 'POST') return send(404, '{}');
    const refuse = (status, error) => send(status, JSON.stringify(spoken.failure(status, error)));
    if (spoken.keyIn(request.headers) !== PROVIDER_KEY) return refuse(...spoken.wrongKey);

    const body = await json(request).catch(() => undefined);
    if (!body) return refuse(400, { message: 'The body is not JSON.' });
    const asked = { protocol: spoken.protocol, model: body.model, ...spoken.read(body, request.url), body };
    this.requests.push(asked);
    const flaw = spoken.flawIn?.(asked);
    if (flaw) return refuse(400, flaw);
    const answer = await this.answer(asked);
    if (answer === HANG) return;
    if (answer.status === undefined) {
      const reply = typeof answer === 'string' ? { text: answer } : answer;
      const tokens = { ...TOKENS_PER_CALL, cached: 0, reasoning: 0, ...reply.tokens };
      return send(200, JSON.stringify(spoken.success(asked, { finish: 'stop', ...reply, tokens })));
    }
    // Real providers quote the key in some of their errors.
    const { status, retryAfter = 0, error = { message: `No luck for ${PROVIDER_KEY}.` }, raw } = answer;
    const headers = retryAfter === null ? {} : { 'retry-after': String(retryAfter) };
    return send(status, raw ?? JSON.stringify(spoken.failure(status, error)), headers);
  }
}

/** A provider for this file, whose requests and answer are reset before each test. Call it before `useOwnArena`. */
export function useModelProvider() {
  const provider = new ModelProvider();
  beforeAll(() => provider.start());
  beforeEach(() => void Object.assign(provider, { requests: [], answer: checkOrCall }));
  afterAll(() => provider.stop());
  return provider;
}
