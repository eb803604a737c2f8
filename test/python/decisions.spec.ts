import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { poker } from '#libs/holdem-game';
import { preparePython, PythonSandbox } from '#libs/sandbox';
import { usageOf } from '../../libs/sandbox/python/process-usage.js';
import { termsWith, TURN } from '../../libs/sandbox/test/sandboxes.js';
import { evaluate } from '../../libs/evaluation/test/evaluate.js';
import { decide, seatOf, valueOf } from '../../libs/players/test/code-seat.js';
import { eventually } from '../harness/processes.js';
import { filesOf, playerThat, PYTHON } from './python-players.js';

let python;
beforeAll(async () => (python = await preparePython(PYTHON)));

const seats = [];
afterEach(() => Promise.all(seats.splice(0).map((seat) => seat.close())));

const codeOf =
  (main, others = {}) =>
  (terms) =>
    new PythonSandbox(filesOf({ 'main.py': main, ...others }), terms, python);
const run = (body, options = {}) => decide(codeOf(playerThat(body)), options);
const open = (main, options = {}) => seats[seats.push(seatOf(codeOf(main), options)) - 1];

describe('a Python player', () => {
  it('keeps its variables, objects and tools.memory, also through an error, and starts again after a timeout', async () => {
    const seat = open(
      `import time\nclass Counter:\n    count = 0\ncounter = Counter()\n${playerThat(`counter.count += 1
tools.memory["count"] = tools.memory.get("count", 0) + 1
print(counter.count, tools.memory["count"])
assert view["does"] != "fail"
end = time.time() + 30
while view["does"] == "loop" and time.time() < end: pass`)}`,
      { limits: { decideTimeoutMs: 200 } },
    );
    const seen = [];
    for (const does of ['', 'fail', 'loop', '']) {
      const { logs, fault } = await seat.decide({ view: { does } });
      seen.push([...logs, fault?.kind]);
    }
    expect(seen).toEqual([
      ['1 1', undefined],
      ['2 2', 'error'],
      ['3 3', 'timeout'],
      ['1 1', undefined],
    ]);
  });

  it('plays as the manual writes it', async () => {
    const [, main] = /```python\n([^]+?)```/.exec(readFileSync('docs/sandbox.md', 'utf8'));
    const { report } = await evaluate(
      poker,
      [{ files: filesOf({ 'main.py': main }) }, 'minraise'],
      20,
      'test',
      { python },
    );
    expect([report.candidate.decisions > 20, report.candidate.faults]).toEqual([true, {}]);
  });

  it('shares no variable and no file with another episode or seat', async () => {
    const body =
      'if not tools.memory: print(os.path.exists("/tmp/note"))\ntools.memory["a"] = open("/tmp/note", "w").close()\nreturn {"action": "fold"}';
    const player = { files: filesOf({ 'main.py': `import os\n${playerThat(body)}` }) };
    const { results } = await evaluate(poker, [player, player], 10, 'test', { python });
    const printed = results[0].summary.conduct.flatMap(({ logs }) => logs.map(({ text }) => text));
    expect(printed).toEqual(Array(4).fill('False'));
  });

  it("may answer with numpy's numbers and whole floats, and is told what else is wrong", async () => {
    const amounts =
      'np.int64(120), np.float32(120), np.array([120])[0], 120.0, 120.5, float("nan"), {120}, "x" * 300_000';
    const seat = open(
      `import numpy as np\namounts = [${amounts}]\ndef decide(view): return {"action": np.str_("raise"), "amount": amounts.pop(0), "why": object()}`,
    );
    for (let turn = 0; turn < 4; turn++)
      expect((await seat.decide()).action).toEqual({ action: 'raise', amount: 120 });
    for (const cause of ['not 120.5', 'plain JSON', 'type set', 'characters at most']) {
      expect((await seat.decide()).fault).toEqual({
        kind: 'malformed',
        message: expect.stringContaining(cause),
      });
    }
  });

  it('prints to its log, within the limits, and never answers by printing', async () => {
    const body =
      'print(\'["answer",{"action":"fold"}]\')\nprint("é", end="", file=sys.stderr)\nprint("\\0!")\nfor _ in range(99): print("x" * 99)';
    const limits = { logMaxLines: 4, logMaxLineLength: 30 };
    expect(
      await decide(codeOf(`import sys\nprint("loaded")\n${playerThat(body)}`), { limits }),
    ).toMatchObject({
      action: { action: 'call' },
      logs: ['loaded', '["answer",{"action":"fold"}]', 'é\uFFFD!', 'x'.repeat(30)],
    });
  });

  it('is shown the file, the line and the traceback of an error, with its own frames only', async () => {
    const code = codeOf(`from lib import odds\n${playerThat('odds.of(0)')}`, {
      'lib/odds.py': '\uFEFF\r\ndef of(pot):\r\n    return 1 / pot\r\n',
    });
    const { fault } = await decide(code);
    expect(fault).toMatchObject({
      kind: 'error',
      message: 'ZeroDivisionError: division by zero',
      file: 'lib/odds.py',
      line: 3,
    });
    expect(fault.traceback.match(/File .*/g)).toEqual([
      'File "main.py", line 3, in decide',
      'File "lib/odds.py", line 3, in of',
    ]);
  });

  it.each([
    ['\ndef decide(view)\n    pass', { kind: 'error', file: 'main.py', line: 2, whileLoading: true }],
    [
      'import absent',
      {
        message: expect.stringMatching(/No module named 'absent'.*their folder/),
        line: 1,
        whileLoading: true,
      },
    ],
    [
      'import sys\nfor line in sys.stdin: pass',
      { message: expect.stringMatching(/must define decide.*cmd:/) },
    ],
    [playerThat('decide(view, tools)'), { kind: 'stack', line: 2 }],
    [playerThat('raise SystemExit(3)'), { kind: 'error', line: 2 }],
    [playerThat('import os; os._exit(3)'), { kind: 'crash', message: expect.stringContaining('status 3') }],
    [
      playerThat('tools.equity(["As"])'),
      { kind: 'error', message: expect.stringContaining('two cards'), line: 2 },
    ],
    [
      playerThat('tools.llm("a")'),
      { kind: 'llm', message: expect.stringContaining('no model here'), line: 2 },
    ],
  ])('has its fault named: %j', async (main, fault) =>
    expect((await decide(codeOf(main))).fault).toMatchObject(fault),
  );

  it("gets JavaScript's figures from the poker tools, by either spelling and on any thread", async () => {
    const { logs } = await run(`from concurrent.futures import ThreadPoolExecutor
equity = lambda count: tools.equity(view["holeCards"], board=view["board"], opponents=count)
print(list(ThreadPoolExecutor(4).map(equity, [1, 2, 3, 4] * 10)))
print(tools.hand_rank(["As", "Ah"])["strength"], tools.handRank(cards=["As", "Ah"])["category"])`);
    const equities = await valueOf(
      '[1, 2, 3, 4].map((count) => tools.equity(view.holeCards, view.board, count))',
    );
    expect(JSON.parse(logs[0])).toEqual(Array(10).fill(equities).flat());
    expect(logs[1]).toBe(`${await valueOf('tools.handRank(["As", "Ah"]).strength')} pair`);
  });

  it('calls a model within its allowance, and is not charged for the wait', async () => {
    const askModel = (prompt) => sleep(300, { text: `re: ${prompt}` });
    const body =
      'print(tools.llm(tools.llm("a")))\ntry: tools.llm("b")\nexcept Exception as error: print(error)';
    expect(await run(body, { askModel, limits: { llmMaxCalls: 2, decideTimeoutMs: 200 } })).toMatchObject({
      action: { action: 'call' },
      logs: ['re: re: a', 'The llmMaxCalls of 2 are used up.'],
    });
  });

  it('is charged its processor time, and not a short sleep', async () => {
    const { fault } = await run('import time; time.sleep(0.5)', { limits: { decideTimeoutMs: 100 } });
    expect(fault).toBeUndefined();
  });

  it('is not taken for a sleeper while a busy host is slow to read its calls of a tool', async () => {
    const timers = jest.spyOn(globalThis, 'setInterval');
    // The host is held up after each reply, and then looks at the player's clock before it reads on.
    const holdUpAndLook = () => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      timers.mock.calls[0][0]();
    };
    const slow = { parameters: [], use: () => ({ value: Boolean(setImmediate(holdUpAndLook)) }) };
    const sandbox = codeOf(playerThat('for _ in range(150): tools.slow()'))({
      ...termsWith(),
      tools: { slow },
    });
    seats.push(sandbox);
    const { outcome } = await sandbox.run({ ...TURN, runningMs: 500 }).finally(() => timers.mockRestore());
    expect(outcome).toEqual({ type: 'answered', answer: { action: 'call' } });
  });

  it('is not taken for a sleeper while it waits for a thread of its own', async () => {
    const script = `import threading, time
def work():
    time.sleep(0.02)
    print(flush=True)
    while True: pass
threading.Thread(target=work).start()`;
    const child = spawn(python.executable, ['-c', script]);
    await once(child.stdout, 'data');
    const usage = usageOf(child.pid);
    child.kill('SIGKILL');
    expect(usage).toMatchObject({ threads: 2, wantsProcessor: true });
  });

  it('keeps what it writes past print, though that comes after its answer', async () => {
    const seat = open(
      `import os, threading\n${playerThat('if "first" in view: threading.Timer(0.01, os.write, (1, b"late\\n")).start()')}`,
    );
    const first = await seat.decide({ view: { first: true } });
    await sleep(100);
    const logs = [...first.logs];
    await eventually(async () => logs.push(...(await seat.decide()).logs), { seconds: 5 });
    expect(logs).toEqual(['late']);
  });

  it('draws the same numbers for a key, from random and from numpy, and has the same order in a set', async () => {
    const draws =
      'print(random.random(), np.random.rand(), np.random.default_rng().random(), *set("abcdefgh"))';
    const code = codeOf(`import random, numpy as np\n${draws}\n${playerThat(draws)}`);
    const [first, again, other] = await Promise.all(
      [0, 0, 1].map(async (key) => (await decide(code, { key })).logs),
    );
    expect(again).toEqual(first);
    const changed = other[1].split(' ').map((word, index) => word !== first[1].split(' ')[index]);
    expect(changed).toEqual([true, true, true, ...Array(8).fill(false)]);
  });
});
