import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runArena } from '../harness/command.js';
import { scratchFolder } from '../harness/deployment.js';
import { useModelProvider } from '../harness/model-provider.js';
import { eventually } from '../harness/processes.js';
import { PYTHON } from '../python/python-players.js';

const provider = useModelProvider();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const bot = (name) => join(process.env.OUTSIDE_DIR, 'data', 'bots', name);
const program = (name) => `cmd:"${PYTHON}" "${bot(name)}"`;

const evaluate = (...args) =>
  runArena(['eval', ...args, '--deals', '20', '--seed', 's', '--decide-timeout-ms', '1000'], {
    cwd,
    env: { ...provider.addresses(), STARTED_IN: cwd },
  });

async function expectSamePlay(player, twin) {
  const { status, stdout } = await evaluate(player, '--against', twin, '--json');
  const { result, report } = JSON.parse(stdout);
  expect([status, result.differingDeals, result.score, report.candidate.faults]).toEqual([0, 0, 0, {}]);
}

function wasStartedHere(pid) {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`STARTED_IN=${cwd}`);
  } catch {
    return false;
  }
}

describe('players as people write them', () => {
  it('count in a module variable as in tools.memory', () =>
    expectSamePlay(bot('module-state.js'), bot('memory-state.js')));

  it('have their console.log shown', async () => {
    const { status, stdout, stderr } = await evaluate(bot('console-log.js'), '--against', 'call');
    expect([status, stdout + stderr]).toEqual([0, expect.stringContaining('MARKER77')]);
  });

  it('may print a dict before the answer', () => expectSamePlay(program('debug-dict.py'), 'call'));

  it('leave no helper running', async () => {
    await expectSamePlay(program('helper.py'), 'call');
    await eventually(() => !readdirSync('/proc').some(wasStartedHere), { seconds: 5 });
  });

  it.each([
    ['debug-json.py', /more than one JSON object.*stderr/],
    ['no-newline.py', /not JSON from its first character.*thinking/],
  ])('are stopped with the cause, and not scored, when the answer is in doubt: %s', async (name, cause) => {
    expect(await evaluate(program(name), '--against', 'call')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});
