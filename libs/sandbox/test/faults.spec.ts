import { CALL, decide, run, SHORT_CLOCK } from './sandboxes.js';

describe('a faulty agent loses only its own decision', () => {
  afterEach(async () => expect((await run('')).answer).toEqual(CALL));

  it.each([
    ['loops', 'for (;;);'],
    ['loops on promises', 'for (;;) await 0'],
    ['catches its interruption', 'for (;;) try { await (async () => { for (;;); })() } catch {}'],
    ['backtracks in a regular expression', '/(a+)+$/.test("a".repeat(60) + "b")'],
    ['loops in a getter of its answer', 'return { get action() { for (;;); } }'],
    ['loops while its memory is saved', 'tools.memory.toJSON = () => { for (;;); }'],
    ['loops while its error is read', 'throw Object.assign(new Error(), { toString() { for (;;); } })'],
    ['floods the log', 'for (;;) console.log("x".repeat(9999))'],
  ])('when it %s', async (_, body) => {
    const { fault } = await run(body, { limits: SHORT_CLOCK });
    expect(fault).toMatchObject({ kind: 'timeout', message: expect.stringContaining('100 ms') });
  });

  it.each([
    ['memory', 'const kept = []; for (;;) kept.push({})'],
    ['memory', 'const kept = []; try { for (;;) kept.push(new Uint8Array(1e6)) } catch {}'],
    ['memory', 'new ArrayBuffer(2e9)'],
    ['memory', 'for (let text = "x"; ; ) text += text'],
    ['stack', '(function again() { again() })()'],
    ['unsettled', 'await new Promise(() => {})'],
    ['unsettled', 'return { then() {} }'],
    ['error', 'throw null'],
    ['error', 'const loop = {}; loop.loop = loop; throw loop'],
    ['error', 'return Promise.reject(Symbol())'],
  ])('with a fault of kind %s for: %s', async (kind, body) => {
    expect((await run(body)).fault?.kind).toBe(kind);
  });

  it.each([
    ['timeout', 'for (;;);'],
    ['unsettled', 'await new Promise(() => {})'],
    ['error', 'null.x'],
    ['error', 'let = ='],
  ])('with a fault of kind %s when its top level is: %s', async (kind, topLevel) => {
    const limits = kind === 'timeout' ? SHORT_CLOCK : {};
    expect((await decide(`${topLevel}\nexport function decide() {}`, { limits })).fault?.kind).toBe(kind);
  });

  it('when decide is not a function', async () => {
    expect((await decide('export const decide = 5')).fault.message).toContain('function called decide');
  });
});

describe('a fault', () => {
  it.each(['', 'async'])('names the error and its line in an %s function', async (kind) => {
    const { fault } = await decide(`\uFEFF\r\nexport ${kind} function decide(view) {\r\n  view.a.b;\r\n}`);
    expect(fault).toEqual({ kind: 'error', message: expect.stringMatching(/^TypeError: .*'b'/), line: 3 });
  });

  it('has a short message that a database can store', async () => {
    const { fault } = await run('throw new Error("\\0\\ud800".repeat(1e5))');
    expect(fault.message).toMatch(/^Error: \uFFFD{493}$/);
  });

  it('is not earned by deep recursion that ends, or by 25 MB of data', async () => {
    const { answer } = await run(
      '(function down(n) { if (n) down(n - 1) })(1000); new Uint8Array(25e6).fill(1)',
    );
    expect(answer).toEqual(CALL);
  });
});
