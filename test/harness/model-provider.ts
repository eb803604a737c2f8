import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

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

const textOf = (content = '') =>
  Array.isArray(content) ? content.map(({ text }) => text).join('') : content;
const saidBy = (role, { messages }) => textOf(messages.findLast((message) => message.role === role)?.content);

const PROTOCOLS = {
  '/v1/chat/completions': {
    protocol: 'openai-compatible',
    keyIn: (headers) => headers.authorization?.replace('Bearer ', ''),
    systemOf: (body) => saidBy('system', body),
    failure: (message) => ({ error: { message, type: 'api_error' } }),
    success: (model, content) => ({
      id: 'chatcmpl-1',
      object: 'chat.completion',
      created: 1,
      model,
      choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
      usage: { prompt_tokens: TOKENS_PER_CALL.input, completion_tokens: TOKENS_PER_CALL.output },
    }),
  },
  '/v1/messages': {
    protocol: 'anthropic',
    keyIn: (headers) => headers['anthropic-version'] && headers['x-api-key'],
    systemOf: (body) => textOf(body.system),
    failure: (message) => ({ type: 'error', error: { type: 'api_error', message } }),
    success: (model, text) => ({
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [{ type: 'text', text }],
      stop_reason: 'end_turn',
      usage: { input_tokens: TOKENS_PER_CALL.input, output_tokens: TOKENS_PER_CALL.output },
    }),
  },
};

/** A local model provider that speaks OpenAI's chat completions and Anthropic's messages. */
export class ModelProvider {
  baseUrl;
  /** Each is `{ protocol, model, system, user, body }`. */
  requests = [];
  /** Gives, or promises, the model's text, `HANG`, or `{ status, retryAfter?, raw? }` for a failure. */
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

  /** The settings that make this an arena's default model. */
  settings(protocol = 'openai-compatible') {
    return {
      LLM_PROVIDER: protocol,
      LLM_BASE_URL: this.baseUrl,
      LLM_API_KEY: PROVIDER_KEY,
      LLM_MODEL: 'test-model',
    };
  }

  private async serve(request, response) {
    const send = (status, text, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(text);
    const spoken = PROTOCOLS[request.url];
    if (!spoken || request.method !== 'POST') return send(404, '{}');
    const { protocol, keyIn, systemOf, failure, success } = spoken;
    if (keyIn(request.headers) !== PROVIDER_KEY) return send(401, JSON.stringify(failure('Wrong key.')));

    const body = await json(request).catch(() => undefined);
    if (!body) return send(400, JSON.stringify(failure('The body is not JSON.')));
    const asked = { protocol, model: body.model, system: systemOf(body), user: saidBy('user', body), body };
    this.requests.push(asked);
    const answer = await this.answer(asked);
    if (answer === HANG) return;
    if (typeof answer === 'string') return send(200, JSON.stringify(success(body.model, answer)));
    // Real providers quote the key in some of their errors.
    const { status, retryAfter = 0, raw = JSON.stringify(failure(`No luck for ${PROVIDER_KEY}.`)) } = answer;
    return send(status, raw, { 'retry-after': String(retryAfter) });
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
