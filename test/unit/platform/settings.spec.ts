import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runArena } from '../../harness/command.js';
import { scratchFolder } from '../../harness/deployment.js';

const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));
afterEach(() => rmSync(join(cwd, '.env'), { force: true, recursive: true }));

// `migrate` reads the same settings as `serve`, and loads much less.
const complaintWith = async (env?) => {
  const { status, stderr } = await runArena(['migrate'], { cwd, env });
  expect(status).toBe(1);
  return stderr;
};

test.each([
  ['PORT', 'eighty', 'must be a whole number from 1 to 65535'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/arena', 'must be a URL that starts with postgres://'],
  ['TRUST_PROXY', 'true', 'must be a number of proxy hops, or addresses and subnets'],
])('a bad %s is named, with its rule and without its value', async (name, value, rule) => {
  const complaint = await complaintWith({ [name]: value });
  expect(complaint).toContain(`The setting ${name} ${rule}`);
  expect(complaint).not.toContain(value);
  expect(complaint.trim().split('\n')).toHaveLength(1);
});

test('.env is read with a byte-order mark, CRLF, quotes, "export" and comments', async () => {
  writeFileSync(join(cwd, '.env'), '\uFEFFexport RATE_LIMITS = "maybe" # or off\r\nPORT=4000\r\nHOST=\r\n');
  expect(await complaintWith()).toContain('The setting RATE_LIMITS must be "on" or "off"');
  expect(await complaintWith({ RATE_LIMITS: 'off' })).toContain('This needs DATABASE_URL');
});

test('a .env in another encoding is refused by name', async () => {
  writeFileSync(join(cwd, '.env'), Buffer.from('\uFEFFPORT=4000\r\n', 'utf16le'));
  expect(await complaintWith()).toContain('Cannot read .env as UTF-8 text');
});

test('a folder named .env is passed over', async () => {
  mkdirSync(join(cwd, '.env'));
  expect(await complaintWith()).toContain('This needs DATABASE_URL');
});

test('.env.example lists every setting that the source reads, and no other', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /(settings|metrics-access|worker-queues|worker-python)\.ts$/.test(file))
    .map((file) => readFileSync(join('src', file), 'utf8'))
    .concat(readFileSync('libs/models/profiles/settings.ts', 'utf8'))
    .join('\n');
  const namesIn = (text, pattern) => new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
  expect(namesIn(readFileSync('.env.example', 'utf8'), /^# ([A-Z_]+)=/gm)).toEqual(
    namesIn(source, /(?<!'unauthenticated', )'([A-Z_]{4,})'/g),
  );
});
