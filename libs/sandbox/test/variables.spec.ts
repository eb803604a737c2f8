import { execFileSync } from 'node:child_process';
import { open, SHORT_CLOCK, termsWith, TURN } from './sandboxes.js';

const COUNTER = `
  class Opponent { #seen = new Map(); see(name) { return this.#seen.set(name, (this.#seen.get(name) ?? 0) + 1).get(name); } }
  const opponent = new Opponent();
  const numbers = (function* () { for (let number = 10; ; number++) yield number; })();
  const kept = [];
  export async function decide(view, tools) {
    tools.memory.count = (tools.memory.count ?? 0) + 1;
    const value = [opponent.see('a'), numbers.next().value, tools.memory.count, Date.now() % 1000];
    if (view.does === 'loop') for (;;);
    if (view.does === 'fill') for (;;) kept.push(new Uint8Array(1e6));
    if (view.does === 'throw') throw 1;
    if (view.does === 'ask') value.push(await tools.llm('a'));
    if (view.does === 'hoard') kept.push(new Float64Array(7e5).map(Math.random));
    return { value };
  }`;

const doing = (does) => ({ view: { does }, memory: '{"count":1}', llmCalls: 1 });
const valueIn = async (sandbox, turn = doing()) => (await sandbox.decide(turn)).answer.value;

async function afterOneDecision(limits = {}) {
  const sandbox = open(COUNTER, { limits });
  expect(await valueIn(sandbox, {})).toEqual([1, 10, 1, 0]);
  return sandbox;
}

/** One decision in a process of its own. */
function decideElsewhere(env, turn, saved = null) {
  const script = `
    import { JavaScriptSandbox } from '#libs/sandbox';
    const [source, terms, turn, saved] = JSON.parse(process.argv[1]);
    const sandbox = new JavaScriptSandbox(source, terms, { saved: saved && Buffer.from(saved, 'base64') });
    const { outcome } = await sandbox.run(turn);
    console.log(JSON.stringify({ ...outcome.answer, saved: sandbox.save().toString('base64') }));`;
  const input = JSON.stringify([
    COUNTER.replace('{ value }', '{ value, amount: new Date(0).getHours() }'),
    termsWith(),
    { ...TURN, ...turn },
    saved,
  ]);
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script, input], { env }));
}

describe("a module's variables, objects and classes", () => {
  it('last from one decision to the next, and through an error', async () => {
    const sandbox = await afterOneDecision();
    expect(await valueIn(sandbox)).toEqual([2, 11, 2, 1]);
    await sandbox.decide(doing('throw'));
    expect(await valueIn(sandbox)).toEqual([4, 13, 2, 3]);
  });

  it.each([
    ['timeout', 'loop', SHORT_CLOCK],
    ['memory', 'fill', {}],
  ])('start again after a fault of kind %s, and tools.memory stays', async (kind, does, limits) => {
    const sandbox = await afterOneDecision(limits);
    expect((await sandbox.decide(doing(does))).fault.kind).toBe(kind);
    expect(sandbox.save()).toBeNull();
    expect(await valueIn(sandbox)).toEqual([1, 10, 2, 0]);
  });

  it('go on in another sandbox, from a few kilobytes', async () => {
    const saved = (await afterOneDecision()).save();
    expect(saved.length).toBeLessThan(20_000);
    expect(await valueIn(open(COUNTER, { saved }))).toEqual([2, 11, 2, 1]);
  });

  it('go on in the middle of a decision that waits for a model', async () => {
    const sandbox = await afterOneDecision();
    expect((await sandbox.decide(doing('ask'))).prompts).toEqual(['a']);
    const next = open(COUNTER, { saved: sandbox.save() });
    expect(await valueIn(next, { ...doing('ask'), replies: [{ text: 'b' }] })).toEqual([2, 11, 2, 1, 'b']);
  });

  it('go on in another process, whatever its arguments, time zone and language', () => {
    const { saved } = decideElsewhere({ TZ: 'UTC' }, {});
    expect(decideElsewhere({ TZ: 'Asia/Tokyo', LC_ALL: 'ja_JP.UTF-8' }, doing(), saved)).toMatchObject({
      value: [2, 11, 2, 1],
      amount: 0,
    });
  });

  it('start again, with a line in the log, where the saved form does not fit', async () => {
    const saved = (await afterOneDecision()).save();
    expect(await open(`${COUNTER}; let more;`, { saved }).decide(doing())).toMatchObject({
      answer: { value: [1, 10, 2, 0] },
      logs: [expect.stringContaining('upgraded')],
    });
  });

  it('are not stored beyond 4 MB, and the log says so', async () => {
    const sandbox = await afterOneDecision({ decideTimeoutMs: 30_000 });
    await sandbox.decide(doing('hoard'));
    await sandbox.decide({ ...doing('hoard'), randomKey: [5, 6, 7, 8] });
    const saved = sandbox.save();
    expect(saved.length).toBeLessThan(1000);
    expect(await open(COUNTER, { saved }).decide(doing())).toMatchObject({
      answer: { value: [1, 10, 2, 0] },
      logs: [expect.stringContaining('4 MB')],
    });
  });
});
