import { randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { fillPath, operationsOf } from './operations.js';

const arena = useSharedArena();
const asAdmin = { key: arena.adminToken };

const read = async (query) => (await arena.get('/api/admin/audit-log', { ...asAdmin, query })).body;

test('an action is recorded with its actor, input and outcome, and a refused caller is not', async () => {
  const { id } = await arena.register();
  await arena.post(`/api/admin/agents/${id}/deactivate`, { reason: 'Said "<b>"' }, asAdmin);
  await arena.post(`/api/admin/agents/${id}/deactivate`, undefined, { ...asAdmin, raw: '{' });
  await arena.post(`/api/admin/agents/${id}/restore`, {});

  const first = await read({ mentions: id, changesOnly: true, limit: 1 });
  expect(first.entries).toMatchObject([{ action: 'deactivateAgent', outcome: 'INVALID_JSON' }]);
  expect(await read({ mentions: id, changesOnly: true, before: first.nextBefore })).toEqual({
    nextBefore: null,
    entries: [
      {
        id: expect.any(Number),
        at: expect.any(String),
        actor: 'admin:token',
        address: '127.0.0.1',
        action: 'deactivateAgent',
        method: 'POST',
        route: '/api/admin/agents/:agentId/deactivate',
        input: { path: { agentId: id }, query: {}, body: { reason: 'Said "<b>"' } },
        outcome: 'DONE',
      },
    ],
  });
  expect((await read({ mentions: 'Said "<b>"', action: 'deactivateAgent' })).entries).toHaveLength(1);
  expect((await read({ mentions: id, actor: 'admin:someone@example.org' })).entries).toEqual([]);
});

test('every admin route of every module is recorded, and no cache may keep its answer', async () => {
  const mark = randomUUID();
  const document = (await arena.get('/api/openapi.json')).body;
  const operations = operationsOf(document).filter((operation) => operation['x-access'] === 'admin');
  // This arena is shared, so each call names nothing that exists or has a body that cannot be read.
  const harmless = operations.filter(
    ({ method, path, requestBody }) => method === 'GET' || path.includes('{') || requestBody,
  );
  for (const { method, path } of harmless) {
    const raw = method === 'GET' ? undefined : '{';
    const { headers } = await arena.request(
      method,
      fillPath(path, () => mark),
      { ...asAdmin, raw, query: { mark } },
    );
    expect([path, headers.get('cache-control')]).toEqual([path, 'no-store']);
  }
  const { entries } = await read({ mentions: `${mark}`, limit: 200 });
  expect(
    entries
      .slice(1)
      .map(({ action }) => action)
      .reverse(),
  ).toEqual(harmless.map(({ operationId }) => operationId));
});

test('no key or token is recorded, whether it was sent or answered', async () => {
  const name = uniqueName();
  const [{ apiKey }] = (await arena.post('/api/admin/enrolments', { people: [{ name }] }, asAdmin)).body
    .enrolled;
  await arena.get('/api/admin/agents', { ...asAdmin, query: { q: apiKey, name, odd: '\0' } });
  const body = { name, [apiKey]: [`was ${arena.adminToken}`], nested: { password: 'hunter2' } };
  await arena.post('/api/admin/enrolments', body, asAdmin);

  const rows = await arena.sql('SELECT input FROM audit_log WHERE strpos(input, $1) > 0', [name]);
  const stored = JSON.stringify(rows);
  expect(rows).toHaveLength(3);
  expect(stored).toContain(apiKey.slice(0, 18));
  for (const secret of [apiKey.slice(18), arena.adminToken, 'hunter2']) expect(stored).not.toContain(secret);
  expect((await read({ mentions: name, action: 'findAgents' })).entries[0].input.query.odd).toBe('\0');
});
