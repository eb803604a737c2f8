import type { ModelReply } from '../model-call.js';
import type { installGlobals } from './guest-globals.js';

type Decide = (view: unknown, tools: unknown) => unknown;

interface Exports {
  decide?: unknown;
  default?: { decide?: unknown };
}

/**
 * Runs inside QuickJS, from its source text, so it may use nothing from outside its own body. It calls the
 * agent and reports to the host in JSON. The agent shares its realm, so the host trusts none of it.
 */
export function guestDriver(
  host: (name: string, args: string, memory?: string) => string | undefined,
  globals: typeof installGlobals,
  maxTextLength: number,
) {
  const { parse, stringify } = JSON;
  const { defineProperty } = Object;
  const waitingForModel: ((reply: ModelReply) => void)[] = [];
  const modelErrors = new WeakSet<object>();
  let decide: Decide;
  let memory: unknown;
  let memoryWasUsed = false;

  function callHost(name: string, ...args: unknown[]): unknown {
    const { value, error } = parse(host(name, stringify(args)) ?? '{}') as {
      value?: unknown;
      error?: string;
    };
    if (error !== undefined) throw new TypeError(error);
    return value;
  }
  const beginDecision = globals(callHost, maxTextLength);

  const shown = (value: unknown) =>
    typeof value === 'number' ? String(value) : `a value of type ${typeof value}`;

  function describe(value: unknown): string {
    try {
      return stringify(value);
    } catch {
      return shown(value);
    }
  }

  function fail(thrown: unknown, kind = modelErrors.has(thrown as object) ? 'llm' : 'error'): void {
    const isError = thrown instanceof Error;
    const message = isError ? String(thrown) : `The agent threw ${describe(thrown)}`;
    callHost(
      'fail',
      kind,
      message.slice(0, maxTextLength),
      isError ? thrown.stack?.slice(0, maxTextLength) : '',
    );
  }

  function llm(prompt: unknown): Promise<string> {
    // Made here, where its stack still names the agent's line.
    const failure = new Error();
    modelErrors.add(failure);
    return new Promise((resolve, reject) => {
      const settle = (reply: ModelReply) =>
        'text' in reply ? resolve(reply.text) : reject(Object.assign(failure, { message: reply.error }));
      const refusal = callHost('llm', typeof prompt === 'string' ? prompt.slice(0, maxTextLength) : null);
      if (typeof refusal === 'string') settle({ error: refusal });
      else waitingForModel.push(settle);
    });
  }

  function refuseCollections(key: string, value: unknown): unknown {
    if (value instanceof Map || value instanceof Set) throw new TypeError(`"${key}" is a Map or a Set`);
    return value;
  }

  function memoryText(): string {
    const text = (stringify(memory) as string | undefined) ?? '';
    // JSON turns a Map or a Set into {} without a word. Looking for one is slow, so wait for that sign.
    if (text.includes('{}')) stringify(memory, refuseCollections);
    return text;
  }

  function finish(answer: unknown): void {
    let text: string | undefined;
    try {
      text = memoryWasUsed ? memoryText() : undefined;
    } catch (error) {
      fail(error, 'bad-memory');
      return;
    }
    const { action, amount } = (answer ?? {}) as Record<string, unknown>;
    const plain = (value: unknown) =>
      typeof value === 'string' || Number.isFinite(value) || value == null ? value : { shown: shown(value) };
    const isObject = typeof answer === 'object' && answer !== null;
    host('answer', stringify(isObject ? [true, plain(action), plain(amount)] : [false, plain(answer)]), text);
  }

  function addLastHand(view: object, text: string): void {
    let read: [unknown] | undefined;
    defineProperty(view, 'lastHand', {
      get: () => (read ??= [parse(text) as unknown])[0],
      set: (value: unknown) => void (read = [value]),
    });
  }

  let storedMemory = '{}';
  const tools = {
    get memory() {
      if (!memoryWasUsed) this.memory = parse(storedMemory);
      return memory;
    },
    set memory(value) {
      memory = value;
      memoryWasUsed = true;
    },
    equity: (holeCards: unknown, board: unknown, opponents: unknown) =>
      callHost('equity', holeCards, board, opponents),
    handRank: (cards: unknown) => callHost('handRank', cards),
    llm,
  };

  return {
    fail: (thrown: unknown) => fail(thrown),

    /** Takes the module's exports, or a promise of them if it awaits at its top level. */
    async adopt(loading: Exports | Promise<Exports>): Promise<void> {
      try {
        const exports = await loading;
        const owner = exports.decide === undefined ? exports.default : exports;
        const found = owner?.decide ?? exports.default;
        if (typeof found !== 'function')
          throw new TypeError('The module must export a function called decide.');
        decide = found.bind(owner) as Decide;
        callHost('loaded');
      } catch (error) {
        fail(error);
      }
    },

    decide(turn: string, memoryAsText: string, lastHand: string): void {
      const parts = parse(turn) as [object, Parameters<typeof beginDecision>[0]];
      if (lastHand !== '') addLastHand(parts[0], lastHand);
      beginDecision(parts[1]);
      storedMemory = memoryAsText;
      const answer = decide(parts[0], tools) as Partial<PromiseLike<unknown>> | undefined;
      if (typeof answer?.then === 'function') Promise.resolve(answer).then(finish).catch(fail);
      else finish(answer);
    },

    resume(replies: string): void {
      const waiting = waitingForModel.splice(0);
      (parse(replies) as ModelReply[]).forEach((reply, index) => waiting[index]?.(reply));
    },
  };
}
