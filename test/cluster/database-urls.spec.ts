import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, copyFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { connect, servingOptions } from '../../src/platform/database/data-source.js';
import { DatabaseAddress } from '../../src/platform/database/database-address.js';
import { log } from '../../src/platform/logging/log.js';
import { BARE_ENVIRONMENT, scratchFolder } from '../harness/deployment.js';
import { startPostgres } from '../harness/outside-services.js';
import { eventually, freePort } from '../harness/processes.js';
import { forwardPort } from './forward-port.js';

const folder = scratchFolder();
let postgres, port, deadPort;

const WHO_AND_HOW = `SELECT concat_ws(' ', current_user, current_database(), version, inet_client_addr(),
  current_setting('work_mem'), current_setting('search_path')) AS session FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;

const HOST_RULES = `
  local all all scram-sha-256
  hostssl all arena,tls 127.0.0.1/32 scram-sha-256
  hostnossl all arena,plain 127.0.0.1/32 scram-sha-256
  hostssl all holder 127.0.0.1/32 cert
  hostssl all careless 127.0.0.1/32 password
  hostssl all trusted 127.0.0.1/32 trust
`;

function makeCertificate(name, ...options) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', [...request.split(' '), '-subj', `/CN=${name}`, ...options], {
    cwd: folder,
    stdio: 'pipe',
  });
}

beforeAll(async () => {
  log.level = 'silent';
  const signed = ['-CA', 'root.crt', '-CAkey', 'root.key'];
  makeCertificate('root', '-nodes');
  makeCertificate('stranger', '-nodes');
  makeCertificate('localhost', '-nodes', ...signed);
  makeCertificate('holder', '-passout', 'pass:sesame', ...signed);
  [port, deadPort] = [await freePort(), await freePort()];
  postgres = await startPostgres(
    folder,
    (directory) => {
      const { uid, gid } = statSync(directory);
      for (const file of ['root.crt', 'localhost.crt', 'localhost.key']) {
        copyFileSync(join(folder, file), join(directory, file));
        chownSync(join(directory, file), uid, gid);
      }
      const tls = `ssl = on\nssl_cert_file = 'localhost.crt'\nssl_key_file = 'localhost.key'\nssl_ca_file = 'root.crt'\n`;
      appendFileSync(join(directory, 'postgresql.conf'), tls);
      writeFileSync(join(directory, 'pg_hba.conf'), HOST_RULES);
    },
    { port, host: '127.0.0.1' },
  );
  const admin = new pg.Client(postgres.url);
  await admin.connect();
  for (const user of ['tls', 'plain', 'holder', 'careless', 'trusted'])
    await admin.query(`CREATE USER ${user} PASSWORD 'a+b @/#?'`);
  await admin.query('CREATE DATABASE "a b+c"');
  await admin.end();
});

afterAll(async () => {
  await postgres.stop();
  rmSync(folder, { recursive: true });
});

const fill = (url) =>
  `postgresql://${url}`
    .replace('SERVER', 'arena:test@127.0.0.1:PORT/postgres')
    .replace('SECRET', 'a+b%20%40%2F#?')
    .replaceAll('DEAD', deadPort)
    .replaceAll('PORT', port)
    .replaceAll('SOCKET', encodeURIComponent(postgres.socketDir))
    .replaceAll('FILES', folder);

const sessionOfPsql = (url) =>
  new Promise((resolve) =>
    execFile(
      'psql',
      ['-XAtw', '-c', WHO_AND_HOW, url],
      { env: { ...BARE_ENVIRONMENT, HOME: folder } },
      (error, stdout) => resolve(error ? 'refused' : stdout.trim()),
    ),
  );

const openPool = async (url) => connect(servingOptions(await DatabaseAddress.find(url), 2));

async function askArena(url, question = WHO_AND_HOW) {
  const pool = await openPool(url);
  return (await pool.query(question).finally(() => pool.destroy()))[0];
}

test.each([
  'SERVER',
  ...['disable', 'allow', 'prefer', 'require'].map((mode) => `SERVER?sslmode=${mode}`),
  'SERVER?ssl=true',
  'tls:SECRET@127.0.0.1:PORT/postgres?sslmode=allow',
  'plain:SECRET@127.0.0.1:PORT/postgres',
  'SERVER?sslmode=require&sslrootcert=FILES/root.crt',
  'SERVER?sslmode=verify-ca&sslrootcert=FILES/root.crt',
  'SERVER?sslmode=prefer&sslrootcert=FILES/stranger.crt',
  'arena:test@localhost:PORT/postgres?hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert=FILES/root.crt',
  'holder@127.0.0.1:PORT/postgres?sslcert=FILES/holder.crt&sslkey=FILES/holder.key&sslpassword=sesame',
  'SERVER?ssl_max_protocol_version=TLSv1.2',
  'SERVER?sslmode=require&channel_binding=require',
  'SERVER?options=-c%20work_mem%3D7MB%20-c%20search_path%3Da+b,public',
  'SERVER?application_name=x&connect_timeout=9&keepalives_idle=30&gssencmode=disable&client_encoding=UTF8',
  'arena:test@SOCKET:PORT/a%20b+c?sslmode=require',
  'arena:test@/postgres?host=SOCKET&port=PORT',
  '?host=SOCKET&port=PORT&user=arena&password=test&dbname=postgres',
  'arena:test@127.0.0.1:DEAD,127.0.0.1:PORT/postgres?target_session_attrs=read-write',
])('%s opens the session that psql opens', async (url) => {
  expect((await askArena(fill(url))).session).toBe(await sessionOfPsql(fill(url)));
});

test.each([
  ['tls:SECRET@127.0.0.1:PORT/postgres?sslmode=disable', 'no encryption'],
  ['plain:SECRET@127.0.0.1:PORT/postgres?sslmode=require', 'SSL encryption'],
  ['SERVER?sslmode=require&sslrootcert=FILES/stranger.crt', 'certificate'],
  ['SERVER?sslmode=verify-ca&sslrootcert=FILES/stranger.crt', 'certificate'],
  ['SERVER?sslmode=verify-ca', 'needs sslrootcert'],
  ['SERVER?sslmode=verify-full', 'certificate'],
  ['SERVER?sslmode=verify-full&sslrootcert=FILES/root.crt', 'does not match'],
  ['SERVER?sslmode=verify-full&sslrootcert=FILES/missing.crt', '"sslrootcert"'],
  ['SERVER?sslmode=disable&channel_binding=require', 'channel binding'],
  ['careless:SECRET@127.0.0.1:PORT/postgres?channel_binding=require', 'channel binding'],
  ['trusted@127.0.0.1:PORT/postgres?channel_binding=require', 'channel binding'],
  ['SERVER?target_session_attrs=read-write&options=-cdefault_transaction_read_only%3Don', 'only reads'],
  ['SERVER?sslmode=no-verify', '"sslmode"'],
  ['SERVER?sslmod=require', '"sslmod"'],
])('%s is refused, as psql refuses it', async (url, reason) => {
  await expect(askArena(fill(url))).rejects.toThrow(reason);
  expect(await sessionOfPsql(fill(url))).toBe('refused');
});

test.each(['service=x', 'gssencmode=require', 'target_session_attrs=standby', 'tcp_user_timeout=5'])(
  '%s cannot be honoured, and is refused by name',
  (parameter) =>
    expect(askArena(fill(`SERVER?${parameter}`))).rejects.toThrow(`"${parameter.split('=')[0]}"`),
);

test("a limit in the URL's options stays, and the other is still set", async () => {
  const limits = `SELECT current_setting('lock_timeout') AS lock, current_setting('idle_in_transaction_session_timeout') AS idle`;
  expect(await askArena(fill('SERVER?options=-clock_timeout%3D2s'), limits)).toEqual({
    lock: '2s',
    idle: '15s',
  });
});

test('a pool moves on to the next host when its own is gone', async () => {
  const first = await forwardPort(port);
  const pool = await openPool(fill(`arena:test@127.0.0.1:${first.port},127.0.0.1:PORT/postgres`));
  expect(first.connectionsMade).toBeGreaterThan(0);
  first.close();
  expect(await eventually(() => pool.query('SELECT 1 AS one'))).toEqual([{ one: 1 }]);
  await pool.destroy();
});
