import { agentThat } from '../../sandbox/test/sandboxes.js';
import { NEW_CODE_STATE } from '../index.js';
import { run, seatOf } from './code-seat.js';

const state = { ...NEW_CODE_STATE, memory: '{"z":1,"a":2}' };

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

  it.each(['throw 1', 'return 1', 'for (;;);'])(
    'goes back, also where a variable holds it, after: %s',
    async (failure) => {
      const body = `held ??= tools.memory; console.log(++held.z); if (view.fails) { ${failure} }`;
      const seat = seatOf(`let held; ${agentThat(body)}`, { state, limits: { decideTimeoutMs: 100 } });
      const logs = [];
      for (const fails of [false, true, false, false])
        logs.push(...(await seat.decide({ view: { fails } })).logs);
      expect(logs).toEqual(['2', '3', '3', '4']);
    },
  );
});
