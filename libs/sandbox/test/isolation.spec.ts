import { agentThat, CALL, useSandbox } from './built-sandbox.js';

const { decide, run, valueOf } = useSandbox({ maxThreads: 1 });

describe('the boundary, with no source check before it', () => {
  it('has only the language, a console and structuredClone', async () => {
    const names = await valueOf('Object.getOwnPropertyNames(globalThis)');
    expect(
      names.filter((name) => /^[a-z]/.test(name) && !/^(parse|is|..code|(un)?escape)/.test(name)).sort(),
    ).toEqual(['console', 'eval', 'globalThis', 'structuredClone', 'undefined']);
    expect(await valueOf('Object.keys(tools)')).toEqual(['memory', 'equity', 'handRank', 'llm']);
  });

  it.each([
    'process.exit()',
    'require("node:fs")',
    'await import("node:fs")',
    'eval("1")',
    'new Function("return 1")',
    'view.constructor.constructor("return this")()',
    'tools.llm.constructor("return this")()',
    '(async () => {}).constructor("")',
    '(function* () {}).constructor("")',
    '(async function* () {}).constructor("")',
  ])('makes an error of %s', async (body) => expect((await run(body)).fault?.kind).toBe('error'));

  it('leaves nothing of one decision for the next, even with the same source on the same thread', async () => {
    const source = `let kept; ${agentThat(`
      console.log([kept, globalThis.kept, {}.kept, tools.kept, tools.memory.kept].join(''));
      kept = globalThis.kept = Object.prototype.kept = tools.kept = tools.memory.kept = view.holeCards;`)}`;
    await decide(source, { view: { holeCards: ['2c', '2d'] } });
    expect(await decide(source)).toMatchObject({ answer: CALL, logs: [''] });
  });

  it.each([
    'Array.prototype.toJSON = () => 5',
    'Object.prototype.toJSON = () => undefined',
    'Array.prototype.toJSON = () => [true, "raise", { valueOf: 1, toString: 1 }]',
    'String.prototype.slice = function () { return this + this }; throw new Error("x".repeat(1e6))',
  ])('gives a bounded fault when the agent sabotages its own report: %s', async (body) => {
    const { fault } = await run(body);
    expect(fault.message.length).toBeLessThanOrEqual(500);
    expect((await run('')).answer).toEqual(CALL);
  });

  it('keeps apart the cards, memory and budget of seats that wait for a model at once', async () => {
    const askModel = async (text) => ({ text });
    const body =
      'tools.memory.mine = view.seat; console.log(await tools.llm(`${view.seat}`), tools.memory.mine)';
    const seats = [0, 1, 2, 3, 4, 5];
    const decisions = await Promise.all(seats.map((seat) => run(body, { view: { seat }, askModel })));
    expect(decisions.map(({ logs, state }) => [logs, state.llmCalls])).toEqual(
      seats.map((seat) => [[`${seat} ${seat}`], 1]),
    );
  });
});
