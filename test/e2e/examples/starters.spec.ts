import { join } from 'node:path';
import { runArena } from '../../harness/command.js';
import { freePort } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { ROOT, runExample } from './run-example.js';

const arena = useSharedArena();

const runDemo = (env) => runExample(process.execPath, ['dist/examples/demo.js'], env);

const RESULTS =
  /Poker +(won|lost) \d+ chips in 30 hands.*\n +Puzzles +solved \d+ levels.*\n +Qualifier +placed [1-8] of 8/;

test('a starter runs from its source, registers, and plays as the same agent with the key that it prints', async () => {
  const command = ['--import', 'tsx', 'examples/typescript/poker.ts'];
  const { stdout } = await runExample(process.execPath, command, { ARENA_URL: arena.url });
  const [, key, matchId] = /ARENA_API_KEY=(\S+)\n(?:won|lost) .*matches\/(.*)\/replay\n$/.exec(stdout);
  await runExample(process.execPath, command, { ARENA_URL: arena.url, ARENA_API_KEY: key });
  const { matches } = (await arena.get('/api/matches?mine=true', { key })).body;
  expect(matches).toMatchObject([{ status: 'finished' }, { matchId, status: 'finished' }]);
});

test('a starter with a wrong key says so', async () => {
  const env = { ARENA_URL: arena.url, ARENA_API_KEY: 'forge_agent_wrong' };
  const outcome = await runExample(process.execPath, ['dist/examples/typescript/puzzle.js'], env);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(/^INVALID_API_KEY: .*\n$/) });
});

test.each(['demo', 'typescript/poker'])('%s explains an ARENA_URL that has no http://', async (example) => {
  const env = { ARENA_URL: new URL(arena.url).host };
  const outcome = await runExample(process.execPath, [`dist/examples/${example}.js`], env);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(/^ARENA_URL must look .*\n$/) });
});

test('the sandbox agent beats a player who always calls, without a fault', async () => {
  const agent = join(ROOT, 'examples/sandbox/agent.js');
  const { stdout } = await runArena([
    'eval',
    agent,
    '--against',
    'call',
    '--deals',
    '100',
    '--seed',
    'example',
    '--json',
  ]);
  const { result, report } = JSON.parse(stdout);
  expect([result.verdict, report.candidate.faults]).toEqual(['better', {}]);
});

describe('the demo', () => {
  it('plays all three games at the arena that is running', async () => {
    const { status, stdout } = await runDemo({ PORT: new URL(arena.url).port });
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(RESULTS) });
    expect((await arena.get(/replay at (\S+)/.exec(stdout)[1])).body.handsPlayed).toBe(30);
  });

  it('takes an ARENA_URL that ends in a slash', async () => {
    const { stdout } = await runDemo({ ARENA_URL: `${arena.url}/` });
    expect(stdout).toContain(`replay at ${arena.url}/api/matches/`);
  });

  it('starts an arena if there is none, and stops it afterwards', async () => {
    const port = await freePort();
    const { status, stdout } = await runDemo({ PORT: String(port) });
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(RESULTS) });
    await expect(fetch(`http://127.0.0.1:${port}/api/health`)).rejects.toThrow('fetch failed');
  });
});
