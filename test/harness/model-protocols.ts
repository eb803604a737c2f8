// How each provider reads a request and writes a reply. In a reply's `tokens`, `input` includes `cached`, and `output`
// includes `reasoning`; each protocol splits them in its own way.

const textOf = (content = '') =>
  Array.isArray(content) ? content.map(({ text }) => text).join('') : content;
const saidBy = (roles, messages) => textOf(messages.findLast(({ role }) => roles.includes(role))?.content);

const isReasoningModel = (model) => /^(gpt-5|o\d)/.test(model);

/** OpenAI's strict mode takes only closed objects whose properties are all required. */
const isStrict = ({ type, properties = {}, required = [], additionalProperties }) =>
  type === 'object' &&
  additionalProperties === false &&
  Object.keys(properties).every((name) => required.includes(name));

const likeOpenAi = {
  keyIn: (headers) => headers.authorization?.replace('Bearer ', ''),
  wrongKey: [401, { message: 'Incorrect API key provided.', code: 'invalid_api_key' }],
  failure: (_, error) => ({ error: { type: 'invalid_request_error', param: null, code: null, ...error } }),
  flawIn({ model, body, schema }) {
    if (!isReasoningModel(model)) return undefined;
    if ('max_tokens' in body) {
      const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
      return { message, param: 'max_tokens', code: 'unsupported_parameter' };
    }
    if (schema && !isStrict(schema)) return { message: 'Invalid schema for response_format.' };
    return 'temperature' in body ? { message: "Unsupported parameter: 'temperature'." } : undefined;
  },
};

const chatCompletions = {
  ...likeOpenAi,
  protocol: 'openai-compatible',
  read: ({ messages, response_format }) => ({
    system: saidBy(['system', 'developer'], messages),
    user: saidBy(['user'], messages),
    schema: response_format?.json_schema?.schema,
  }),
  success: ({ model }, { text, reasoning, finish, tokens, cost }) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model,
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: text, reasoning },
        finish_reason: finish === 'filter' ? 'content_filter' : finish,
      },
    ],
    usage: {
      prompt_tokens: tokens.input,
      completion_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
      prompt_tokens_details: { cached_tokens: tokens.cached },
      completion_tokens_details: { reasoning_tokens: tokens.reasoning },
      cost,
    },
  }),
};

const openRouter = {
  ...chatCompletions,
  protocol: 'openrouter',
  wrongKey: [401, { message: 'User not found.' }],
  failure: (code, error) => ({ error: { code, ...error } }),
};

const responses = {
  ...likeOpenAi,
  protocol: 'openai',
  read: ({ input, text }) => ({
    system: saidBy(['system', 'developer'], input),
    user: saidBy(['user'], input),
    schema: text?.format?.schema,
  }),
  success: ({ model }, { text, reasoning, finish, tokens }) => ({
    id: 'resp_1',
    object: 'response',
    created_at: 1,
    model,
    status: finish === 'stop' ? 'completed' : 'incomplete',
    error: null,
    incomplete_details:
      finish === 'stop'
        ? null
        : { reason: { length: 'max_output_tokens', filter: 'content_filter' }[finish] },
    output: [
      reasoning && { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: reasoning }] },
      text && {
        type: 'message',
        id: 'msg_1',
        role: 'assistant',
        content: [{ type: 'output_text', text, annotations: [] }],
      },
    ].filter(Boolean),
    usage: {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: tokens.cached },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: tokens.reasoning },
      total_tokens: tokens.input + tokens.output,
    },
  }),
};

const anthropic = {
  protocol: 'anthropic',
  keyIn: (headers) => headers['anthropic-version'] && headers['x-api-key'],
  wrongKey: [401, { type: 'authentication_error', message: 'invalid x-api-key' }],
  failure: (_, error) => ({ type: 'error', error: { type: 'api_error', ...error } }),
  flawIn: ({ body }) => (body.max_tokens ? undefined : { message: 'max_tokens: Field required' }),
  read: ({ system, messages, output_config, tools }) => ({
    system: textOf(system),
    user: saidBy(['user'], messages),
    schema: output_config?.format?.schema ?? tools?.[0].input_schema,
  }),
  success({ model, body }, { text, reasoning, finish, tokens }) {
    // A model that is made to use a tool answers with its input.
    const usesTool = body.tools && finish === 'stop' && text.startsWith('{');
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [
        reasoning && { type: 'thinking', thinking: reasoning, signature: 'signed' },
        usesTool
          ? { type: 'tool_use', id: 'toolu_1', name: body.tools[0].name, input: JSON.parse(text) }
          : text && { type: 'text', text },
      ].filter(Boolean),
      stop_reason: usesTool
        ? 'tool_use'
        : { stop: 'end_turn', length: 'max_tokens', filter: 'refusal' }[finish],
      usage: {
        input_tokens: tokens.input - tokens.cached - (tokens.cacheWrite ?? 0),
        cache_read_input_tokens: tokens.cached,
        cache_creation_input_tokens: tokens.cacheWrite ?? 0,
        output_tokens: tokens.output,
      },
    };
  },
};

const gemini = {
  protocol: 'google',
  keyIn: (headers) => headers['x-goog-api-key'],
  wrongKey: [400, { message: 'API key not valid.', details: [{ reason: 'API_KEY_INVALID' }] }],
  failure: (code, error) => ({
    error: { code, status: code === 429 ? 'RESOURCE_EXHAUSTED' : 'INVALID_ARGUMENT', ...error },
  }),
  read: ({ systemInstruction, contents, generationConfig }, path) => ({
    model: /models\/(.*):/.exec(path)[1],
    system: textOf(systemInstruction?.parts),
    user: textOf(contents.at(-1).parts),
    schema: generationConfig.responseSchema ?? generationConfig.responseJsonSchema,
  }),
  success: (_, { text, reasoning, finish, tokens }) => ({
    candidates: [
      {
        content: {
          role: 'model',
          parts: [reasoning && { text: reasoning, thought: true }, text && { text }].filter(Boolean),
        },
        finishReason: { stop: 'STOP', length: 'MAX_TOKENS', filter: 'SAFETY' }[finish],
      },
    ],
    usageMetadata: {
      promptTokenCount: tokens.input,
      cachedContentTokenCount: tokens.cached,
      candidatesTokenCount: tokens.output - tokens.reasoning,
      thoughtsTokenCount: tokens.reasoning,
      totalTokenCount: tokens.input + tokens.output,
    },
  }),
};

const BY_PATH = {
  '/v1/chat/completions': chatCompletions,
  '/v1/messages': anthropic,
  '/openai/v1/responses': responses,
  '/api/v1/chat/completions': openRouter,
};

export const protocolAt = (path) =>
  /^\/v1beta\/models\/[^/]+:generateContent$/.test(path) ? gemini : BY_PATH[path];
