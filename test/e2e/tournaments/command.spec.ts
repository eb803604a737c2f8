import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runArena } from '../../harness/command.js';
import { ARENA_COMMAND, BARE_ENVIRONMENT, scratchFolder } from '../../harness/deployment.js';
import { HANG, PROVIDER_KEY, useModelProvider } from '../../harness/model-provider.js';
import { eventually } from '../../harness/processes.js';
import { ALL_GAMES, ALL_ROUNDER, answerAnyGame, linesIn, textIn } from './driver.js';

const provider = useModelProvider();
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

writeFileSync(join(cwd, 'bot.js'), ALL_ROUNDER);
writeFileSync(join(cwd, 'throws.js'), 'null.boom;\nexport function decide() {}');
mkdirSync(join(cwd, 'empty'));

/** A call of the stand-in costs a tenth of a cent. */
function environment() {
  const priced = {
    baseUrl: provider.baseUrl,
    apiKeyEnv: 'KEY',
    model: 'm',
    usdPerMillionTokens: { input: 10, output: 0 },
  };
  writeFileSync(join(cwd, 'profiles.json'), JSON.stringify({ profiles: { priced } }));
  return {
    ...provider.addresses(),
    LLM_PROFILES: 'profiles.json',
    KEY: PROVIDER_KEY,
    OPENAI_API_KEY: PROVIDER_KEY,
  };
}
const arena = (...args) => runArena(args, { cwd, env: environment() });
const tournament = (...args) => arena('tournament', ...args);
const resultsIn = (folder) => JSON.parse(textIn(cwd, folder, 'results.json'));
const modelUseIn = (folder) =>
  resultsIn(folder).games.poker.standings.find(({ modelUse }) => modelUse).modelUse;

describe('arena tournament', () => {
  it('ranks a model, code and a policy in all games, names who does not load, and can be verified', async () => {
    provider.answer = answerAnyGame;
    const { status, stdout, stderr } = await tournament(
      'model:gpt-5',
      'bot.js',
      'random',
      'throws.js',
      ...ALL_GAMES,
      '--size',
      '10',
      '--out',
      'all',
    );
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/throws does not load.*line 1: TypeError.*Expect about \d+ calls to gpt-5/s),
    ]);
    expect(stdout).toContain('overall');
    const { games, overall, format, players } = resultsIn('all');
    expect([format, Object.keys(games), overall.standings.length]).toEqual([
      'field',
      ['poker', 'qualifier', 'puzzles'],
      3,
    ]);
    expect(players[0].versions.qualifier).toMatchObject({
      model: { provider: 'openai', model: 'gpt-5' },
      prompt: { version: 1 },
    });
    expect(Object.values(games).flatMap(({ standings }) => standings.map(({ faults }) => faults))).toEqual(
      Array(9).fill(0),
    );
    expect(linesIn(cwd, 'all', 'transcripts.jsonl')).toHaveLength(provider.requests.length);
    expect(textIn(cwd, 'all', 'transcripts.jsonl') + textIn(cwd, 'all', 'report.html')).not.toContain(
      PROVIDER_KEY,
    );

    const changed = (file, from, to) => {
      cpSync(join(cwd, 'all'), join(cwd, file), { recursive: true });
      writeFileSync(join(cwd, file, file), textIn(cwd, 'all', file).replace(from, to));
      return arena('verify', file);
    };
    const verdicts = await Promise.all([
      arena('verify', 'all'),
      changed('results.json', '"rank": 2', '"rank": 1'),
      changed('episodes.jsonl', '"scores":[[', '"scores":[[7,'),
      changed('transcripts.jsonl', /"action":\{"verb":"guard"/, '"action":{"verb":"wait"'),
    ]);
    expect(verdicts.map(({ stdout, stderr }) => stdout + stderr)).toEqual(
      [/^Verified/, /rank does not follow/, /give other scores/, /No reply in the transcript/].map((cause) =>
        expect.stringMatching(cause),
      ),
    );
  });

  it('pays for no call twice over a cap, kill -9, a token limit and an outage, and then plays only a new player', async () => {
    const args = ['model:priced', 'call', '--size', '20', '--seed', 's', '--out', 'long'];
    const capped = await tournament(...args, '--max-usd', '0.0105', '--concurrency', '4');
    expect([capped.status, capped.stderr]).toEqual([
      1,
      expect.stringMatching(/--max-usd.*--out long goes on/s),
    ]);
    expect(provider.requests).toHaveLength(10);

    provider.answer = (request) => (provider.requests.length > 25 ? HANG : answerAnyGame(request));
    const killed = spawn(process.execPath, [ARENA_COMMAND, 'tournament', ...args], {
      cwd,
      env: { ...BARE_ENVIRONMENT, ...environment() },
      stdio: 'ignore',
    });
    await eventually(
      () => provider.requests.length > 25 && textIn(cwd, 'long', 'transcripts.jsonl').split('\n').length > 25,
    );
    killed.kill('SIGKILL');
    await once(killed, 'exit');
    appendFileSync(join(cwd, 'long', 'transcripts.jsonl'), '{"cut":');

    provider.answer = () => ({ text: 'Let me think', finish: 'length' });
    expect((await tournament(...args)).stderr).toMatch(
      /priced: The model's replies were cut off.*maxOutputTokens/,
    );
    const paid = linesIn(cwd, 'long', 'transcripts.jsonl').filter(({ key }) => key).length;

    provider.requests = [];
    const isDown = () => provider.requests.length > 5 && provider.requests.length <= 8;
    provider.answer = (request) => (isDown() ? { status: 503, retryAfter: 0.01 } : answerAnyGame(request));
    expect((await tournament(...args)).stderr).toContain('Trying again');
    expect(provider.requests).toHaveLength(modelUseIn('long').calls - paid + 3);
    expect(resultsIn('long').games.poker.pairs).toMatchObject([{ difference: 0 }]);

    expect((await tournament(...args, '--dry-run')).stdout).toContain('there are 0 calls');

    provider.requests = [];
    const blocks = linesIn(cwd, 'long', 'episodes.jsonl').length;
    expect((await tournament('tight', ...args.slice(0, 2), '--out', 'long')).status).toBe(0);
    expect([provider.requests.length, linesIn(cwd, 'long', 'episodes.jsonl').length - blocks]).toEqual([
      0, 1,
    ]);

    const refused = await tournament(...args.slice(0, 2), '--size', '30', '--out', 'long');
    expect([refused.status, refused.stderr]).toEqual([
      1,
      expect.stringContaining('the size of poker was 20, and is now 30'),
    ]);
  });

  it('lets a failed player be mended, and holds the rest to all that the folder has seen', async () => {
    const write = (file, text) => writeFileSync(join(cwd, file), text);
    write('wide.py', Buffer.from('\uFEFFdef decide(view): pass', 'utf16le'));
    write('pupil.js', 'export function decide() { throw 1; }');
    write('my bot.sh', `while read line; do echo '{"action":"fold"}'; done`);
    const program = `sh=cmd:sh 'my bot.sh' ${'x'.repeat(300)} 2> log.txt`;
    const run = (...args) => tournament(...args, '--out', 'class');

    const nobody = await run('pupil.js', 'wide.py', program, '--size', '10');
    expect([nobody.status, nobody.stderr]).toEqual([
      1,
      expect.stringMatching(/wide does not load.*UTF-16.*Nobody is ranked/s),
    ]);
    expect(resultsIn('class').games.poker.unranked).toHaveLength(2);

    write('pupil.js', ALL_ROUNDER);
    write('my bot.sh', `${textIn(cwd, 'my bot.sh')} # changed`);
    expect((await run('pupil.js', 'random', '--game', 'puzzles', '--size', '2')).status).toBe(0);
    expect((await run('pupil.js', program, '--game', 'poker', '--size', '12')).stderr).toMatch(
      /settings.*\n {2}the size of poker was 10, and is now 12\n {2}the player sh was [^\n]*\n?$/,
    );

    provider.answer = () => ({ status: 401 });
    const stopped = await run('pupil.js', 'model:priced', '--size', '2', '--format', 'round-robin');
    expect([stopped.status, existsSync(join(cwd, 'class', 'results.json'))]).toEqual([1, false]);
  });

  it('keeps several calls in flight in a small run, and stores those under way at Ctrl-C', async () => {
    let [inFlight, most] = [0, 0];
    provider.answer = async (request) => {
      most = Math.max(most, ++inFlight);
      await sleep(300);
      inFlight--;
      return answerAnyGame(request);
    };
    const args = [
      'tournament',
      'model:priced',
      'call',
      '--size',
      '250',
      '--concurrency',
      '8',
      '--out',
      'stopped',
    ];
    const child = spawn(process.execPath, [ARENA_COMMAND, ...args], {
      cwd,
      env: { ...BARE_ENVIRONMENT, ...environment() },
      stdio: 'ignore',
    });
    await eventually(() => provider.requests.length > 12);
    child.kill('SIGINT');
    expect([(await once(child, 'exit'))[0], most]).toEqual([130, 8]);
    expect(linesIn(cwd, 'stopped', 'transcripts.jsonl')).toHaveLength(provider.requests.length);
  });

  it('spends one call at most on each other model when one is mistyped', async () => {
    provider.answer = (request) =>
      request.body.model === 'gpt-typo' ? { status: 404 } : answerAnyGame(request);
    const { status, stderr } = await tournament('model:gpt-5', 'model:gpt-typo', '--out', 'typo');
    expect([status, stderr]).toEqual([1, expect.stringContaining('gpt-typo')]);
    expect(provider.requests.length).toBeLessThanOrEqual(2);
  });

  it('says what to expect, or names the cause of what it refuses, without a call or a folder', async () => {
    const causes = [
      [['model:priced', 'tight', '--dry-run'], /Expect about 800 calls to priced: .* \$\d/],
      [['bot.js', 'bot=tight'], /Two players are named "bot": bot.js and bot=tight. Write name=PLAYER/],
      [['NA=call', 'tight'], /"NA", which pandas would read/],
      [['tight'], /takes 2 to 300 players/],
      [['tight', 'empty'], /empty: The folder is empty/],
      [['tight', 'model:nobody'], /The model "nobody" is unknown here, and the profiles are: priced/],
      [['tight', 'call', '--game', 'chess'], /There is no game "chess"/],
      [['tight', 'random', '--game', 'puzzles'], /policies of puzzles are: solver, random/],
      [['tight', 'model:gpt-5', '--max-usd', '1'], /needs the prices of "gpt-5"/],
    ];
    for (const [args, cause] of causes) {
      const { status, stdout, stderr } = await tournament(...args, '--out', 'nothing');
      expect([status, stdout + stderr]).toEqual([
        args.includes('--dry-run') ? 0 : 1,
        expect.stringMatching(cause),
      ]);
    }
    expect([provider.requests.length, existsSync(join(cwd, 'nothing'))]).toEqual([0, false]);
  });
});
