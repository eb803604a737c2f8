import type { ModelReply, RandomKey } from '../sandbox.js';
import type { installGlobals } from './guest-globals.js';

type Decide = (view: unknown, tools: unknown) => unknown;

interface Exports {
  decide?: unknown;
  default?: { decide?: unknown };
}

export interface GuestSetup {
  readonly toolNames: readonly string[];
  readonly answerFields: readonly string[];
}

/** The first argument of a turn. A JSON text follows as a further argument for each of `largeFields`. */
export type GuestTurn = [view: object, randomKey: RandomKey, largeFields: string[], memory: string | null];

/**
 * Runs inside QuickJS, from its source text, so it may use nothing from outside its own body. It calls the
 * agent and reports to the host in JSON. The agent shares its realm, so the host trusts none of it.
 */
export function guestDriver(
  host: (name: string, args: string) => string | undefined,
  globals: typeof installGlobals,
  maxTextLength: number,
) {
  const { parse, stringify } = JSON;
  const { defineProperty } = Object;
  const modelErrors = new WeakSet<object>();
  const commonJs = { exports: {} as Exports };
  Object.assign(globalThis, { module: commonJs, exports: commonJs.exports });

  let decide: Decide;
  let answerFields: readonly string[];
  let waitingForModel: ((reply: ModelReply) => void)[] = [];
  let decisionNumber = 0;
  let memoryText = '{}';
  let memory: { value: unknown } | undefined;

  function callHost(name: string, ...args: unknown[]): unknown {
    const { value, error } = parse(host(name, stringify(args)) ?? '{}') as {
      value?: unknown;
      error?: string;
    };
    if (error !== undefined) throw new TypeError(error);
    return value;
  }
  const beginDecision = globals(callHost, maxTextLength);

  function describe(value: unknown): string {
    try {
      return stringify(value);
    } catch {
      return `a value of type ${typeof value}`;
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

  function asJson(value: unknown): string {
    const text = (stringify(value) as string | undefined) ?? '';
    // JSON silently turns a Map or a Set into {}. Checking for them is slow, so it is done only if the text has a {}.
    if (text.includes('{}')) stringify(value, refuseCollections);
    return text;
  }

  function fieldsOf(answer: Record<string, unknown>): object {
    const fields: Record<string, unknown> = {};
    for (let index = 0; index < answerFields.length; index++) {
      const value = answer[answerFields[index]!];
      // JSON would turn these into null, which hides the mistake.
      fields[answerFields[index]!] = typeof value === 'number' && value - value !== 0 ? String(value) : value;
    }
    return fields;
  }

  /** The answer for the host, or '' after a fault. */
  function finish(answer: unknown): string {
    let kind = 'malformed';
    try {
      const isObject = typeof answer === 'object' && answer !== null && !Array.isArray(answer);
      const text = stringify([isObject ? fieldsOf(answer as Record<string, unknown>) : answer]);
      kind = 'bad-memory';
      return memory ? `${text}\n${asJson(memory.value)}` : text;
    } catch (error) {
      fail(error, kind);
      return '';
    }
  }

  /** A promise that an earlier decision left behind must not answer this one. */
  function answerLater(promise: unknown): string {
    const number = decisionNumber;
    Promise.resolve(promise).then(
      (answer) => {
        const text = number === decisionNumber ? finish(answer) : '';
        if (text !== '') host('answer', text);
      },
      (thrown: unknown) => {
        if (number === decisionNumber) fail(thrown);
      },
    );
    return '';
  }

  /** Parsing is most of a small agent's time, and most read only part of the view. */
  function parseWhenRead(view: object, field: string, text: string): void {
    let read: [unknown] | undefined;
    defineProperty(view, field, {
      get: () => (read ??= [parse(text) as unknown])[0],
      set: (value: unknown) => void (read = [value]),
    });
  }

  const tools = {
    get memory(): unknown {
      return (memory ??= { value: parse(memoryText) as unknown }).value;
    },
    set memory(value: unknown) {
      memory = { value };
    },
    llm,
  };

  /** Changes the object in place where possible, since the agent may hold it in a variable. */
  function resetMemory(text: string): void {
    memoryText = text;
    const held = memory?.value as object | undefined;
    if (!held || Object.getPrototypeOf(held) !== Object.prototype || !Object.isExtensible(held)) {
      memory = undefined;
      return;
    }
    for (const key of Object.keys(held)) Reflect.deleteProperty(held, key);
    Object.defineProperties(held, Object.getOwnPropertyDescriptors(parse(text)));
  }

  function decideIn(exports: Exports): Decide | undefined {
    const owner = exports.decide === undefined ? exports.default : exports;
    const found = owner?.decide ?? exports.default;
    return typeof found === 'function' ? (found.bind(owner) as Decide) : undefined;
  }

  return {
    fail: (thrown: unknown) => fail(thrown),

    /** Takes the module's exports, or a promise of them if it awaits at its top level. */
    async adopt(loading: Exports | Promise<Exports>, setupAsText: string): Promise<void> {
      try {
        const setup = parse(setupAsText) as GuestSetup;
        answerFields = setup.answerFields;
        for (const name of setup.toolNames) {
          Object.assign(tools, { [name]: (...args: unknown[]) => callHost('tool', name, args) });
        }
        const found = decideIn(await loading) ?? decideIn({ default: commonJs.exports });
        if (!found) throw new TypeError('The module must export a function called decide.');
        decide = found;
        callHost('loaded');
      } catch (error) {
        fail(error);
      }
    },

    /** Returns the answer, if the agent gives it at once. */
    decide(text: string, ...largeTexts: string[]): string {
      const turn = parse(text) as GuestTurn;
      for (let index = 0; index < largeTexts.length; index++)
        parseWhenRead(turn[0], turn[2][index]!, largeTexts[index]!);
      beginDecision(turn[1]);
      if (turn[3] !== null) resetMemory(turn[3]);
      if (waitingForModel.length > 0) waitingForModel = [];

      decisionNumber++;
      const answer = decide(turn[0], tools) as Partial<PromiseLike<unknown>> | undefined;
      return typeof answer?.then === 'function' ? answerLater(answer) : finish(answer);
    },

    resume(replies: string): string {
      const waiting = waitingForModel.splice(0);
      (parse(replies) as ModelReply[]).forEach((reply, index) => waiting[index]?.(reply));
      return '';
    },
  };
}
