import { setTimeout as sleep } from 'node:timers/promises';
import { CALL, SHORT_CLOCK } from '../../sandbox/test/sandboxes.js';
import { run, valueOf } from './code-seat.js';

const askModel = async (prompt) => ({ text: `re: ${prompt}` });

describe('tools.llm', () => {
  it('answers calls made in turn and at once, and counts them', async () => {
    const body = 'console.log(await Promise.all([tools.llm(await tools.llm("a")), tools.llm("b")]))';
    expect(await run(body, { askModel })).toMatchObject({
      logs: ['["re: re: a","re: b"]'],
      state: { llmCalls: 3 },
    });
  });

  it('does not charge the wait to the decision', async () => {
    const slowModel = () => sleep(300, { text: '' });
    const limits = SHORT_CLOCK;
    expect((await run('await tools.llm("a")', { askModel: slowModel, limits })).action).toEqual(CALL);
  });

  it('does not give a fresh clock after each call', async () => {
    const body = 'for (;;) { for (let i = 0; i < 5e5; i++); await tools.llm("a") }';
    const { fault } = await run(body, { askModel, limits: { ...SHORT_CLOCK, llmMaxCalls: 200 } });
    expect(fault.kind).toBe('timeout');
  });

  it('makes a fault of a failed call that is not caught, on its line', async () => {
    const { fault } = await run('\nawait tools.llm("a")', { askModel: async () => ({ error: 'Too slow.' }) });
    expect(fault).toEqual({ kind: 'llm', message: 'Error: Too slow.', line: 2 });
  });

  it('stops at llmMaxCalls for the match, counting those of faulted decisions', async () => {
    const counted = jest.fn(askModel);
    const turn = { askModel: counted, limits: { llmMaxCalls: 3 } };
    const { state } = await run('await tools.llm("a"); throw 1', turn);
    const calls = '(await Promise.allSettled([..."abc"].map(tools.llm))).map((call) => call.status)';
    expect(await valueOf(calls, { ...turn, state })).toEqual(['fulfilled', 'fulfilled', 'rejected']);
    expect(counted).toHaveBeenCalledTimes(3);
  });

  it.each([
    ['"a"', undefined, 'no model here'],
    ['{}', askModel, 'as a string'],
    ['"a".repeat(16_001)', askModel, '16000 characters'],
    ['"a"', async () => ({ error: 'The budget is spent.' }), 'The budget is spent.'],
  ])('lets the agent catch the refusal of %s', async (prompt, model, reason) => {
    const caught = await valueOf(`await tools.llm(${prompt}).catch((error) => error.message)`, {
      askModel: model,
    });
    expect(caught).toContain(reason);
  });

  it('sends nothing for a decision that does not wait for it', async () => {
    expect(await run('tools.llm("a")', { askModel })).toMatchObject({ action: CALL, state: { llmCalls: 0 } });
  });

  it('leaves the view, the clock and the random numbers as they would be without it', async () => {
    const steps = (middle) => `[Math.random(), Date.now(), ${middle}, Math.random(), Date.now(), view]`;
    expect(await valueOf(steps('await tools.llm("a")'), { askModel })).toEqual(
      await valueOf(steps('"re: a"')),
    );
  });

  it('keeps apart the cards, memory and budget of seats that wait at once', async () => {
    const body =
      'tools.memory.mine = view.seat; console.log(await tools.llm(`${view.seat}`), tools.memory.mine)';
    const seats = [0, 1, 2];
    const decisions = await Promise.all(seats.map((seat) => run(body, { view: { seat }, askModel })));
    expect(decisions.map(({ logs, state }) => [logs, state.llmCalls])).toEqual(
      seats.map((seat) => [[`re: ${seat} ${seat}`], 1]),
    );
  });
});
