import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { CALLER_SOURCE } from './driver.js';

const arena = useSharedArena();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  'caller.js': `\uFEFF${CALLER_SOURCE.replaceAll('\n', '\r\n')}`,
  'broken.js': 'export function decide() {\n  return fetch("x");\n}',
  'bot.rb': 'puts "hello"',
  'typed.ts': `let seen: number = 0;
    module.exports = { decide({ legalActions }: { legalActions: { action: string }[] }) {
      console.log('decision', ++seen);
      return legalActions.find(({ action }) => action === 'check' || action === 'call');
    } };`,
  'failing.js': 'export const decide = () => "call";',
  'noisy.cjs': `
    const helper = require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'ignore' });
    helper.unref();
    require('node:fs').appendFileSync('helpers.pid', helper.pid + ' ');
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { legalActions, actions } = JSON.parse(line);
      const answer = JSON.stringify(legalActions.find(({ action }) => action === 'check' || action === 'call'));
      const noise = { json: actions.length > 0 ? JSON.stringify(actions.at(-1)) + '\\n' : '', dict: answer.replaceAll('"', "'") + '\\n', prefix: 'thinking... ' };
      console.log(noise[process.argv[2]] + answer);
    });`,
  'program.cjs': `
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { legalActions, handNumber, seat, street } = JSON.parse(line);
      if (process.argv[2] === 'faulty' && seat === 0) {
        if (handNumber === 2) process.exit(1);
        if (handNumber === 4) {
          require('node:fs').writeFileSync('stuck.pid', String(process.pid));
          return setTimeout(process.exit, 120_000);
        }
        if (handNumber === 6) return console.log('{"action": "raise"}');
        if (handNumber === 10) return console.log("{'action': 'call'}");
        if (handNumber === 8) return console.log('{"action": "raise", "amount": 1}');
      }
      if (handNumber === 1 && street === 'preflop') console.log(\`thinking\\n\${line}\\n\${line.replaceAll('"', "'")}\`);
      console.log(JSON.stringify(legalActions.find(({ action }) => action === 'check' || action === 'call')) + '\\r');
    });`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const PROGRAM = `cmd:"${process.execPath}" program.cjs`;
const NOISY = `cmd:"${process.execPath}" noisy.cjs`;
const run = (...args) => runArena(['eval', ...args], { cwd });
const json = async (...args) => JSON.parse((await run(...args, '--seed', 's', '--json')).stdout);

/** An ended process stays listed until it is reaped, which in a container may be never. */
function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

describe('arena eval', () => {
  it.concurrent('ends with the figure and the verdict', async () => {
    const { status, stdout } = await run('minraise', '--against', 'fold', '--deals', '40');
    expect([status, ...stdout.trim().split('\n').slice(-2)]).toEqual([
      0,
      '+75.0 big blinds per 100 hands, 95% interval +75.0 to +75.0.',
      'minraise is better than fold.',
    ]);
  });

  it.concurrent(
    'gives one result for the same play as a policy, a program that prints its views, and a file with a byte-order mark and CRLF',
    async () => {
      const [policy, ...others] = await Promise.all(
        ['call', PROGRAM, 'caller.js'].map((player) => json(player, '--deals', '30')),
      );
      expect(policy.result.differingDeals).toBeGreaterThan(20);
      expect(others.map(({ result }) => result)).toEqual([policy.result, policy.result]);
    },
  );

  it.concurrent("scores no line but a program's answer, and ends the processes that it started", async () => {
    const [policy, noisy] = await Promise.all(
      ['call', `${NOISY} dict`].map((player) => json(player, '--deals', '10')),
    );
    expect(noisy.result).toEqual(policy.result);
    await eventually(
      () => !readFileSync(join(cwd, 'helpers.pid'), 'utf8').trim().split(' ').some(isRunning),
      { seconds: 20 },
    );
  });

  it.concurrent(
    "keeps a TypeScript file's variables between decisions, and shows what it prints",
    async () => {
      const { status, stderr } = await run('typed.ts', '--deals', '10', '--against', 'call');
      expect([status, stderr]).toEqual([0, expect.stringContaining('typed.ts, deal 2: decision 5\n')]);
    },
  );

  it('prints the same from an arena as without one', async () => {
    const args = ['caller.js', '--field', 'gto-lite', 'pressure', '--deals', '15', '--ante', '2'];
    const { key } = await arena.register();
    const [here, there] = await Promise.all([json(...args), json(...args, '--url', arena.url, '--key', key)]);
    expect(there).toEqual(here);
    expect(here.result.hands).toBe(90);
  });

  it.concurrent(
    'charges a program only the decisions that it fails, and ends one that is stuck',
    async () => {
      const { report } = await json(
        `${PROGRAM} faulty && exit`,
        '--against',
        'minraise',
        '--deals',
        '10',
        '--decide-timeout-ms',
        '2000',
      );
      expect(report.candidate.faults).toEqual({ crash: 1, timeout: 1, malformed: 2, illegal: 1 });
      await eventually(() => !isRunning(readFileSync(join(cwd, 'stuck.pid'), 'utf8')));
    },
  );

  it('names the cause of what it refuses', async () => {
    const causes = [
      [['tigth'], 'There is no file tigth, and the built-in policies are: fold'],
      [['broken.js'], '(line 2, column 10)'],
      [['bot.rb'], 'Run any other language as "cmd:PROGRAM bot.rb"'],
      [['failing.js', '--deals', '10'], 'failing.js failed all'],
      [[`${NOISY} json`, '--deals', '10'], 'more than one JSON object with "action" for one view'],
      [
        [`${NOISY} prefix`, '--deals', '10', '--decide-timeout-ms', '100'],
        'not JSON from its first character to its last: thinking...',
      ],
      [['cmd:exit 3'], '"exit 3" ended without an answer'],
      [['call', '--deals', '3'], '--deals must be from 10 to 100000'],
      [['llm-memory'], 'llm-memory needs a model'],
      [['call', '--url', arena.url], 'needs an API key'],
      [['call', '--url', arena.url, '--key', 'wrong'], 'unknown or revoked'],
      [[PROGRAM, '--url', arena.url, '--key', 'any'], 'runs only on this machine'],
    ];
    expect(await Promise.all(causes.map(([args]) => run(...args)))).toEqual(
      causes.map(([, cause]) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) })),
    );
  });
});
