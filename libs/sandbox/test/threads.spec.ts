import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { agentThat, CALL, decideIn, Sandbox } from './built-sandbox.js';

const CALLER = agentThat('');
const LOOPER = agentThat('for (;;);');
const STUCK = agentThat('Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)');

let sandbox;
afterEach(() => sandbox?.close());

function outputOf(script, env = {}) {
  const options = { encoding: 'utf8', timeout: 25_000, env } as const;
  return execFileSync(process.execPath, ['--input-type=module', '-e', script], options).trim();
}

describe("the sandbox's threads", () => {
  it('are bounded, and the wait for one is not charged to the agent', async () => {
    sandbox = new Sandbox({ maxThreads: 1 });
    const limits = { decideTimeoutMs: 1000 };
    const decisions = [STUCK, CALLER, CALLER].map((source) => decideIn(sandbox, source, { limits }));
    await sleep(500);
    expect(sandbox.threadCount).toBe(1);
    const results = (await Promise.all(decisions)).map(({ fault, answer }) => fault?.kind ?? answer);
    expect(results).toEqual(['timeout', CALL, CALL]);
  });

  it('let a quick agent past slow ones, whose decisions reject when the sandbox closes', async () => {
    sandbox = new Sandbox({ maxThreads: 4 });
    const slow = Promise.allSettled([LOOPER, STUCK, LOOPER].map((source) => decideIn(sandbox, source)));
    expect((await decideIn(sandbox, CALLER)).answer).toEqual(CALL);
    await sandbox.close();
    expect((await slow).map((result) => result.reason?.message)).toEqual(
      Array(3).fill('The sandbox is closed.'),
    );
    await expect(decideIn(sandbox, CALLER)).rejects.toThrow('closed');
    expect(sandbox.threadCount).toBe(0);
  });

  it('are never all held by one owner, whose other decisions take their turn', async () => {
    sandbox = new Sandbox({ maxThreads: 2 });
    const honest = [1, 2, 3].map(() => decideIn(sandbox, CALLER, { owner: 'honest' }));
    let ended = 0;
    for (const source of [LOOPER, LOOPER, LOOPER]) {
      decideIn(sandbox, source, { owner: 'greedy' }).then(
        () => ended++,
        () => {},
      );
    }
    await Promise.all(honest);
    expect((await decideIn(sandbox, CALLER, { owner: 'honest' })).answer).toEqual(CALL);
    expect(ended).toBe(0);
  });

  it("do not blame the agent for a stall of the caller's event loop", async () => {
    sandbox = new Sandbox();
    const turn = { limits: { decideTimeoutMs: 500 } };
    await decideIn(sandbox, CALLER, turn);
    await new Promise(setImmediate);
    const decision = decideIn(sandbox, CALLER, turn);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1200);
    expect((await decision).answer).toEqual(CALL);
  });

  it('end when idle, and start again when needed', async () => {
    sandbox = new Sandbox({ idleMs: 50 });
    await decideIn(sandbox, CALLER);
    expect(sandbox.threadCount).toBe(1);
    await sleep(100);
    expect(sandbox.threadCount).toBe(0);
    expect((await decideIn(sandbox, CALLER)).answer).toEqual(CALL);
  });

  it('keep a process alive only while deciding, and ignore its time zone', () => {
    const script = `
      import { NEW_SEAT_STATE as state, Sandbox } from '#libs/sandbox';
      const agent = new Sandbox().agent('export const decide = () => console.log(new Date(0).getHours())');
      console.log(...(await agent.decide({ view: {}, state, random: { below: () => 1 } })).logs);`;
    expect(outputOf(script, { TZ: 'Asia/Tokyo' })).toBe('0');
  });

  it('are the only place where QuickJS is loaded', () => {
    const refuse = `export const resolve = (name, context, next) =>
      name.includes('quickjs') ? Promise.reject(new Error(name)) : next(name)`;
    const script = `
      import { register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(refuse)}`)});
      console.log((await import('#libs/sandbox')).checkSource('').code);`;
    expect(outputOf(script)).toBe('missing-decide');
  });
});
