import { randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from '../poker/driver.js';

const arena = useSharedArena();
const keyed = (options = {}) => ({ headers: { 'idempotency-key': randomUUID() }, ...options });
const codeOf = ({ body }) => body.error?.code;

test('every route that changes something takes an Idempotency-Key, or is safe to repeat without one', async () => {
  const { paths } = (await arena.get('/api/openapi.json')).body;
  const withoutKey = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(
        ([method, { parameters = [] }]) =>
          method !== 'get' && !parameters.some(({ name }) => name === 'Idempotency-Key'),
      )
      .map(() => path),
  );
  const safeToRepeat =
    /^\/(api\/auth\/signout|api\/tournaments\/estimate|api\/sessions\/\{sessionId\}\/(query|submit)|v1\/matches\/\{matchId\}\/actions)$/;
  expect(withoutKey.filter((path) => !safeToRepeat.test(path))).toEqual([]);
});

test('copies of a registration all get the one API key, which the database cannot give away', async () => {
  const [request, options] = [{ name: uniqueName() }, keyed()];
  const register = () => arena.post('/api/agents', request, options);
  const answers = [...(await Promise.all([register(), register(), register()])), await register()];
  expect(answers.map(({ status, text }) => [status, text])).toEqual(Array(4).fill([201, answers[0].text]));
  const { apiKey } = answers[0].body;
  expect((await arena.get('/api/agent', { key: apiKey })).status).toBe(200);
  expect(
    await arena.sql('SELECT FROM idempotency_keys WHERE strpos(result::text, $1) > 0', [apiKey]),
  ).toEqual([]);
  expect(codeOf(await arena.post('/api/agents', { name: uniqueName() }, options))).toBe(
    'IDEMPOTENCY_KEY_REUSED',
  );
});

test('a repeated key replacement does not revoke the key that it gave, and both calls are audited', async () => {
  const { id } = await arena.register();
  const options = keyed({ key: arena.adminToken });
  const replace = async () => (await arena.post(`/api/admin/agents/${id}/keys`, {}, options)).body.apiKey;
  const [first, again] = [await replace(), await replace()];
  expect(again).toBe(first);
  expect((await arena.get('/api/agent', { key: first })).status).toBe(200);
  const query = { action: 'replaceAgentKey', mentions: id };
  expect(
    (await arena.get('/api/admin/audit-log', { key: arena.adminToken, query })).body.entries,
  ).toHaveLength(2);
});

test('one key means nothing to another caller', async () => {
  const { headers } = keyed();
  const rotate = async ({ key }) =>
    (await arena.post('/api/agent/webhook-secret', undefined, { key, headers })).body.secret;
  const [one, other] = [await arena.register(), await arena.register()];
  const secret = await rotate(one);
  expect(await rotate(other)).not.toBe(secret);
  expect(await rotate(one)).toBe(secret);
});

test('a repeated cancellation is told that it worked', async () => {
  const { key } = await arena.register();
  const { path } = await createMatch(arena, { players: [remote(), bot('call')] }, { key });
  const options = keyed({ key });
  const first = await arena.post(`${path}/cancel`, undefined, options);
  expect(await arena.post(`${path}/cancel`, undefined, options)).toMatchObject({
    status: 200,
    text: first.text,
  });
});

test('a refusal leaves the key unused, and a malformed key is named', async () => {
  const [{ name }, options] = [await arena.register(), keyed()];
  expect(codeOf(await arena.post('/api/agents', { name }, options))).toBe('NICKNAME_TAKEN');
  expect((await arena.post('/api/agents', { name: uniqueName() }, options)).status).toBe(201);
  const headers = { 'idempotency-key': 'short' };
  expect(codeOf(await arena.post('/api/agents', { name: uniqueName() }, { headers }))).toBe(
    'INVALID_IDEMPOTENCY_KEY',
  );
});

test('a request that was cut off before its answer was stored is not run again', async () => {
  const { id, key } = await arena.register();
  const options = keyed({ key });
  const { secret } = (await arena.post('/api/agent/webhook-secret', undefined, options)).body;
  const subject = JSON.stringify([
    'POST /api/agent/webhook-secret',
    `agent:${id}`,
    options.headers['idempotency-key'],
  ]);
  await arena.sql('UPDATE idempotency_keys SET result = NULL WHERE key_hash = sha256($1)', [
    Buffer.from(subject),
  ]);
  expect(codeOf(await arena.post('/api/agent/webhook-secret', undefined, options))).toBe(
    'IDEMPOTENCY_KEY_IN_USE',
  );
  expect((await arena.get('/api/agent/webhook-secret', { key })).body.secret).toBe(secret);
});
