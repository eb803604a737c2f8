import { setTimeout as sleep } from 'node:timers/promises';
import { CALL, SHORT_CLOCK, useSandbox } from './built-sandbox.js';

const { run, valueOf } = useSandbox({ maxThreads: 1 });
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
    const slowModel = () => sleep(1200, { text: '' });
    const limits = { decideTimeoutMs: 1000 };
    expect((await run('await tools.llm("a")', { askModel: slowModel, limits })).answer).toEqual(CALL);
  });

  it('does not give a fresh clock after each call', async () => {
    const body = 'for (;;) { for (let i = 0; i < 5e5; i++); await tools.llm("a") }';
    const { fault } = await run(body, { askModel, limits: { ...SHORT_CLOCK, llmMaxCalls: 200 } });
    expect(fault.kind).toBe('timeout');
  });

  it('rejects and aborts a call after llmTimeoutMs', async () => {
    let given;
    const silentModel = (_, signal) => new Promise(() => (given = signal));
    const { fault } = await run('\nawait tools.llm("a")', {
      askModel: silentModel,
      limits: { llmTimeoutMs: 100 },
    });
    expect(fault).toEqual({ kind: 'llm', message: expect.stringContaining('llmTimeoutMs of 100'), line: 2 });
    expect(given.aborted).toBe(true);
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
    ['"a"', undefined, 'agent key'],
    ['{}', askModel, 'as a string'],
    ['"a".repeat(16_001)', askModel, '16000 characters'],
    ['"a"', async () => ({ error: 'The budget is spent.' }), 'The budget is spent.'],
  ])('lets the agent catch the refusal of %s', async (prompt, model, reason) => {
    const caught = await valueOf(`await tools.llm(${prompt}).catch((error) => error.message)`, {
      askModel: model,
    });
    expect(caught).toContain(reason);
  });

  it('is closed to an agent whose memory is too large to keep while it waits', async () => {
    const counted = jest.fn(askModel);
    const holding = (megabytes) =>
      run(`const table = new Uint8Array(${megabytes} * 2 ** 20); await tools.llm("a")`, {
        askModel: counted,
      });
    expect((await holding(5)).fault).toEqual({ kind: 'memory', message: expect.stringContaining('4 MB') });
    expect(counted).not.toHaveBeenCalled();
    expect((await holding(3)).answer).toEqual(CALL);
  });

  it('sends nothing for a decision that does not wait for it', async () => {
    expect(await run('tools.llm("a")', { askModel })).toMatchObject({ answer: CALL, state: { llmCalls: 0 } });
  });

  it("passes the host's own failure to the caller, not to the agent", async () => {
    const outage = () => Promise.reject(new Error('outage'));
    await expect(run('await tools.llm("a").catch(() => {})', { askModel: outage })).rejects.toThrow('outage');
  });

  it('frees the thread while it waits, and goes on even if that thread is lost', async () => {
    const meanwhile = async () => {
      const { fault } = await run('Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)', {
        limits: SHORT_CLOCK,
      });
      return { text: fault.kind };
    };
    const steps = (middle) => `[Math.random(), Date.now(), ${middle}, Math.random(), Date.now(), view.pot]`;
    expect(await valueOf(steps('await tools.llm("a")'), { askModel: meanwhile })).toEqual(
      await valueOf(steps('"timeout"')),
    );
  });
});
