import { agentThat, CALL, decide, run, valueOf } from './sandboxes.js';

describe('the boundary, with no source check before it', () => {
  it('has only the language, a console, structuredClone and a place for exports', async () => {
    const names = await valueOf('Object.getOwnPropertyNames(globalThis)');
    expect(
      names.filter((name) => /^[a-z]/.test(name) && !/^(parse|is|..code|(un)?escape)/.test(name)).sort(),
    ).toEqual(['console', 'eval', 'exports', 'globalThis', 'module', 'structuredClone', 'undefined']);
    expect(await valueOf('Object.keys(tools)')).toEqual(['memory', 'llm']);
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

  it('leaves nothing of one sandbox for the next, even with the same source in the same engine', async () => {
    const source = `let kept; ${agentThat(`
      console.log([kept, globalThis.kept, {}.kept, tools.kept, tools.memory.kept].join(''));
      kept = globalThis.kept = Object.prototype.kept = tools.kept = tools.memory.kept = view.holeCards;`)}`;
    await decide(source, { view: { holeCards: ['2c', '2d'] } });
    expect(await decide(source)).toMatchObject({ answer: CALL, logs: [''] });
  });

  it.each([
    'Array.prototype.toJSON = () => 5; throw 1',
    'Object.prototype.toJSON = () => undefined',
    'Array.prototype.toJSON = () => [true, "raise", { valueOf: 1, toString: 1 }]; throw 1',
    'String.prototype.slice = function () { return this + this }; throw new Error("x".repeat(1e6))',
  ])('gives a bounded fault when the agent sabotages its own report: %s', async (body) => {
    const { fault } = await run(body);
    expect(fault.message.length).toBeLessThanOrEqual(500);
    expect((await run('')).answer).toEqual(CALL);
  });
});
