import { useSharedArena } from '../../harness/use-arena.js';
import { Visitor } from '../identity/visitor.js';
import { codeOf } from './operations.js';

const arena = useSharedArena();

const withPassword = (password) => ({ headers: { authorization: `Basic ${btoa(`anyone:${password}`)}` } });
const asAdmin = withPassword(arena.adminToken);

test('the board, its data and its files are for admins only', async () => {
  const page = await arena.get('/console/queues', asAdmin);
  expect(page.text).toContain('<title>Agent Arena queues</title>');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  const script = /src="(static\/js\/main[^"]+)"/.exec(page.text)[1];
  const [agent, person] = [await arena.register(), await Visitor.signedIn(arena)];

  for (const path of ['', '/', '/api/queues', `/${script}`].map((end) => `/console/queues${end}`)) {
    const anonymous = await arena.get(path);
    expect(anonymous.headers.get('www-authenticate')).toMatch(/^Basic realm=/);
    const answers = [
      anonymous,
      await arena.get(path, withPassword('wrong')),
      await arena.get(path, { key: agent.key }),
      await person.get(path),
      await arena.get(path, { key: arena.adminToken }),
      await arena.get(path, asAdmin),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 403, 403, 200, 200]);
  }
});

test('it shows every queue and its store, and changes nothing', async () => {
  const { queues } = (await arena.get('/console/queues/api/queues', asAdmin)).body;
  expect(queues.length).toBeGreaterThan(0);
  for (const { name } of queues) {
    const query = { activeQueue: name, status: 'latest' };
    const shown = (await arena.get('/console/queues/api/queues', { ...asAdmin, query })).body.queues;
    expect(shown.find((queue) => queue.name === name)).toMatchObject({
      readOnlyMode: true,
      counts: { waiting: expect.any(Number) },
    });
  }
  const { backend } = (await arena.get('/console/queues/api/redis/stats', asAdmin)).body;
  expect(backend).toBe(process.env.ARENA_TOPOLOGY === 'cluster' ? 'redis' : 'postgres');
  expect(codeOf(await arena.put('/console/queues/api/queues/pause', {}, asAdmin))).toBe('READ_ONLY');
});

test('the password that a browser remembers for the board opens no admin route', async () => {
  expect((await arena.get('/api/admin/quotas', asAdmin)).status).toBe(401);
});
