import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chooseEngine } from '../../../src/platform/private-database/choose-engine.js';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';
import { useOwnArena } from '../../harness/use-arena.js';

describe('an arena with no settings', () => {
  const arena = useOwnArena({ topology: 'single', settings: { ADMIN_TOKEN: undefined } });

  test('says where to go next, and every link that it prints works', async () => {
    const links = arena.logs().match(/(?<=^ {2}.*)http:\/\/\S+$/gm);
    expect(links.length).toBeGreaterThanOrEqual(4);
    for (const link of links) expect([link, (await fetch(link)).status]).toEqual([link, 200]);
  });

  test('prints no warning', () => expect(arena.logs()).not.toMatch(/Warning|"level":"(warn|error)"/));

  test('prints an admin token of its own, and keeps it for the next start', async () => {
    const [, token] = /Admin token +(\S+)/.exec(arena.logs());
    expect((await arena.get('/metrics', { key: token })).status).toBe(200);
    expect(readFileSync(join(arena.deployment.folder, '.data', 'admin-token'), 'utf8')).toBe(token);
  });

  test('keeps a second arena out of its data directory', async () => {
    const { status, stderr } = await runArena(['serve'], { cwd: arena.deployment.folder });
    expect(status).toBe(1);
    expect(stderr).toMatch(/Another arena is using .*DATA_DIR/);
    expect((await arena.get('/api/health')).status).toBe(200);
  });
});

test('a data directory stays with the engine that made it', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'pglite'));
  expect(chooseEngine(folder, undefined).engine).toBe('pglite');
  expect(() => chooseEngine(folder, 'postgres')).toThrow(
    'holds a pglite database, but EMBEDDED_DB is postgres',
  );
  rmSync(folder, { recursive: true });
});

test('a role of its own is refused without the services that processes share', async () => {
  const { status, stderr } = await runArena(['serve', '--role', 'worker'], { cwd: '/' });
  expect(status).toBe(1);
  expect(stderr).toContain('--role worker needs DATABASE_URL and REDIS_URL');
});
