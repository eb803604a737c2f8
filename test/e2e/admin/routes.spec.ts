import { randomUUID } from 'node:crypto';
import { useSharedArena } from '../../harness/use-arena.js';
import { Visitor } from '../identity/visitor.js';
import { codeOf, fillPath, nameOf, operationsOf } from './operations.js';

const arena = useSharedArena();

let operations;
const withAccess = (access) => operations.filter((operation) => operation['x-access'] === access);
const somePath = ({ path }) => fillPath(path, () => randomUUID());

beforeAll(async () => {
  operations = operationsOf((await arena.get('/api/openapi.json')).body);
});

/** How each operation answers, as `{ "GET /path": "401 CODE" }`. */
async function answersOf(client, chosen, options?) {
  const answers = {};
  for (const operation of chosen) {
    const answer = await client.request(operation.method, somePath(operation), options);
    answers[nameOf(operation)] = `${answer.status} ${codeOf(answer)}`;
  }
  return answers;
}

async function expectAll(client, chosen, expected, options?) {
  expect(chosen.length).toBeGreaterThan(0);
  const all = Object.fromEntries(chosen.map((operation) => [nameOf(operation), expected]));
  expect(await answersOf(client, chosen, options)).toEqual(all);
}

test('every route declares an access rule', () => {
  expect(operations.length).toBeGreaterThan(20);
  expect(operations.filter((operation) => !operation['x-access']).map(nameOf)).toEqual([]);
});

test('the admin routes are those under /api/admin, and each takes the token', () => {
  const underAdmin = operations.filter(({ path }) => path.startsWith('/api/admin/'));
  expect(withAccess('admin').map(nameOf)).toEqual(underAdmin.map(nameOf));
  for (const { security } of underAdmin) expect(security).toContainEqual({ adminToken: [] });
});

test('the console groups each route under one heading, and admin routes apart from the rest', () => {
  const isGrouped = ({ tags = [], path }) =>
    tags.length === 1 && tags[0].startsWith('Admin: ') === path.startsWith('/api/admin/');
  expect(operations.filter((operation) => !isGrouped(operation) || !operation.summary).map(nameOf)).toEqual(
    [],
  );
  const ids = operations.map(({ operationId }) => operationId);
  expect(ids.filter((id, index) => id.includes('Controller_') || ids.indexOf(id) !== index)).toEqual([]);
});

test('every admin route refuses no credentials, a wrong token, an agent key and an ordinary user', async () => {
  const admin = withAccess('admin');
  await expectAll(arena, admin, '401 ADMIN_TOKEN_REQUIRED');
  await expectAll(arena, admin, '401 INVALID_ADMIN_TOKEN', { key: `${arena.adminToken}x` });
  await expectAll(arena, admin, '403 ADMIN_ONLY', { key: (await arena.register()).key });
  await expectAll(await Visitor.signedIn(arena), admin, '403 ADMIN_ONLY');
});

test('every route for agents refuses no key and the key of a deactivated agent', async () => {
  const { id, key } = await arena.register();
  await arena.post(`/api/admin/agents/${id}/deactivate`, {}, { key: arena.adminToken });
  await expectAll(arena, withAccess('agent'), '401 API_KEY_REQUIRED');
  await expectAll(arena, [...withAccess('agent'), ...withAccess('optional-agent')], '403 AGENT_INACTIVE', {
    key,
  });
});

test('every route for people refuses an agent key and the admin token', async () => {
  for (const key of [undefined, (await arena.register()).key, arena.adminToken]) {
    await expectAll(arena, withAccess('person'), '401 SIGN_IN_REQUIRED', { key });
  }
});

test.each([
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
  { origin: 'https://elsewhere.test' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
])('every route that changes something by cookie refuses a request with %j', async (headers) => {
  const byCookie = operations.filter(
    ({ method, security }) => method !== 'GET' && security.some((way) => way.session),
  );
  const visitor = await Visitor.signedIn(arena);
  await expectAll(visitor, byCookie, '403 CROSS_SITE_REQUEST', { headers });
  expect(await visitor.user()).not.toBeNull();
});
