import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bot, createMatch } from '../e2e/poker/driver.js';
import { ArenaClient } from '../harness/arena-client.js';
import { BARE_ENVIRONMENT, scratchFolder } from '../harness/deployment.js';
import { freePort, Service } from '../harness/processes.js';
import { ALL_ROUNDER } from '../python/python-players.js';

const INSTALL_MS = 600_000;
const CALLER =
  'export const decide = ({ legalActions }) => legalActions.find(({ action }) => /check|call/.test(action));';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

const SOURCES = {
  // The script that runs this suite has just built the package.
  'a tarball': (folder) =>
    join(
      folder,
      npm('.', 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
    ),
  'git, at the last commit': () => `git+${pathToFileURL(process.cwd())}`,
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const arena = new ArenaClient();
  let folder, server;

  beforeAll(async () => {
    folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', SOURCES[source](folder));

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const logFile = join(folder, 'arena.log');
    server = new Service({
      command: join(folder, 'node_modules', '.bin', 'arena'),
      args: ['serve'],
      env: { ...BARE_ENVIRONMENT, PORT: String(port) },
      cwd: folder,
      logFile,
      failure: () => readFileSync(logFile, 'utf8'),
      isReady: async () => (await fetch(`${url}/readyz`)).ok,
    });
    await server.start();
    await arena.connect({ urls: [url], folder });
  }, INSTALL_MS);

  afterAll(async () => {
    await server?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  test('it serves its site, console, guides and seed levels', async () => {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec((await arena.get('/')).text);
    const paths = [
      script,
      '/console/swagger-ui-bundle.js',
      '/api/docs',
      '/docs/agent-quickstart',
      '/v1/rules.md',
    ];
    for (const path of paths) expect([path, (await fetch(arena.url + path)).status]).toEqual([path, 200]);
    expect((await arena.get('/api/leaderboards')).body.summary.totalLevels).toBe(24);
  });

  test('it runs submitted code in its sandbox', async () => {
    const match = await createMatch(arena, {
      players: [{ name: 'Mine', source: CALLER }, bot('call')],
      maxHands: 2,
    });
    expect(await match.ended()).toMatchObject({ status: 'finished', handsPlayed: 2 });
    const { decisions, faults } = await match.logs(0);
    expect([decisions, faults]).toEqual([8, {}]);
  });

  test('the demo that its welcome offers plays on it', () => {
    const [, demo] = /See agents play +node (.+)/.exec(readFileSync(join(folder, 'arena.log'), 'utf8'));
    const env = { ...BARE_ENVIRONMENT, ARENA_URL: arena.url };
    const output = execFileSync(process.execPath, [demo], { cwd: folder, env, encoding: 'utf8' });
    expect(output).toMatch(/Poker .*\n.*Puzzles .*\n.*Qualifier /);
  });

  test('it writes the report of a tournament of a Python bot and the reference', () => {
    writeFileSync(join(folder, 'bot.py'), ALL_ROUNDER);
    const args = ['tournament', 'bot.py', 'reference', '--size', '10', '--out', 'results'];
    execFileSync(join(folder, 'node_modules', '.bin', 'arena'), args, { cwd: folder, env: BARE_ENVIRONMENT });
    const read = (file) => readFileSync(join(folder, 'results', file), 'utf8');
    const { standings } = JSON.parse(read('results.json')).games.poker;
    expect(Object.fromEntries(standings.map(({ player, faults }) => [player, faults]))).toEqual({
      bot: 0,
      reference: 0,
    });
    expect(read('report.html')).toContain('data:font/woff2');
  });

  test('it carries the whole Python client', () => {
    const files = execFileSync('git', ['ls-files', 'clients/python'], { encoding: 'utf8' })
      .trim()
      .split('\n');
    expect(files).toContain('clients/python/agent_arena/py.typed');
    expect(files.filter((file) => !existsSync(join(folder, 'node_modules', 'agent-arena', file)))).toEqual(
      [],
    );
  });

  test('its client can be imported', () => {
    const script = `console.log(Object.keys(await import('agent-arena/client')).length)`;
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder });
    expect(Number(output)).toBeGreaterThan(0);
  });
});
