/**
 * Runs inside QuickJS, from its source text, so it may use nothing from outside its own body.
 * It takes away dynamic code and gives a console and a seeded `Math.random`, whose reseeding it returns.
 */
export function installGlobals(
  callHost: (name: string, ...args: unknown[]) => unknown,
  maxLineLength: number,
) {
  const { stringify } = JSON;

  function noDynamicCode(): never {
    throw new EvalError('An agent cannot run dynamic code.');
  }
  for (const kind of [function () {}, async function () {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), 'constructor', { value: noDynamicCode });
  }
  noDynamicCode.prototype = Function.prototype;

  function collectionsAsLists(_key: string, value: unknown): unknown {
    if (value instanceof Map || value instanceof Set) return [...value];
    return typeof value === 'bigint' ? String(value) : value;
  }

  function show(value: unknown): string {
    if (value instanceof Error) return value.toString();
    const isObject: boolean = typeof value === 'object';
    try {
      return isObject ? stringify(value, collectionsAsLists) : String(value);
    } catch {
      return '[object that JSON cannot show]';
    }
  }

  let logHasRoom = true;
  function log(...values: unknown[]): void {
    if (logHasRoom) logHasRoom = callHost('log', values.map(show).join(' ').slice(0, maxLineLength)) === true;
  }
  function assert(holds: unknown, ...values: unknown[]): void {
    if (!holds) log('Assertion failed:', ...values);
  }
  const console: Record<string, unknown> = { assert };
  for (const name of 'log info warn error debug trace dir dirxml table'.split(' ')) console[name] = log;
  // These console methods print nothing. They exist so that a leftover call does not fail every decision.
  const ignore = () => undefined;
  for (const name of 'clear count countReset group groupCollapsed groupEnd time timeEnd timeLog'.split(' ')) {
    console[name] = ignore;
  }
  Object.assign(globalThis, { console, eval: noDynamicCode, Function: noDynamicCode });

  // The sfc32 generator. Its state has to live here, so that it is saved with a paused decision.
  let [a, b, c, d] = [0x9e3779b9 | 0, 0x243f6a88, 0xb7e15162 | 0, 1];
  Math.random = () => {
    const word = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  };

  return function beginDecision(key: readonly [number, number, number, number]): void {
    a = key[0] | 0;
    b = key[1] | 0;
    c = key[2] | 0;
    d = key[3] | 0;
    logHasRoom = true;
  };
}
