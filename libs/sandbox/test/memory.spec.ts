import fc from 'fast-check';
import { NEW_SEAT_STATE, useSandbox } from './built-sandbox.js';

const { run, valueOf } = useSandbox();
const state = { ...NEW_SEAT_STATE, memory: '{"z":1,"a":2}' };

describe('tools.memory', () => {
  it('comes back changed, in a state whose stored form is fixed', async () => {
    const decision = await run('tools.memory.z++; console.log(1)', { state });
    expect(decision.state).toEqual({ memory: '{"z":2,"a":2}', llmCalls: 0, logLines: 1, timeoutsInARow: 0 });
  });

  it('can be replaced, or left alone', async () => {
    expect((await run('tools.memory = { b: {} }', { state })).state.memory).toBe('{"b":{}}');
    expect((await run('', { state })).state.memory).toBe(state.memory);
  });

  it.each([
    ['error', 'throw 1'],
    ['malformed', 'return 1'],
    ['bad-memory', 'tools.memory.self = tools.memory'],
    ['bad-memory', 'tools.memory.big = 1n'],
    ['bad-memory', 'tools.memory.seen = [new Set([1])]'],
    ['bad-memory', 'tools.memory = []'],
    ['bad-memory', 'tools.memory = undefined'],
    ['bad-memory', 'tools.memory.text = "é".repeat(33_000)'],
  ])('is unchanged after a fault of kind %s: %s', async (kind, body) => {
    expect(await run(`tools.memory.z = 9; ${body}`, { state })).toMatchObject({ fault: { kind }, state });
  });

  it('holds exactly 64 KB', async () => {
    const fill = (bytes) => run(`tools.memory.a = "x".repeat(${bytes - '{"a":""}'.length})`);
    expect((await fill(65_536)).state.memory).toHaveLength(65_536);
    expect((await fill(65_537)).fault.message).toContain('65537 bytes');
  });

  it('carries any JSON from the view there and back', async () => {
    const awkward = fc.constantFrom('\0', '\ud800', '😀', '\u2028', { ['__proto__']: 1 });
    await fc.assert(
      fc.asyncProperty(fc.jsonValue({ stringUnit: 'binary' }), awkward, async (...view) => {
        expect(JSON.stringify(await valueOf('view', { view }))).toBe(JSON.stringify(view));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
