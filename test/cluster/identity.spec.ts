import { uniqueName } from '../harness/arena-client.js';
import { eventually } from '../harness/processes.js';
import { useOwnArena } from '../harness/use-arena.js';
import { Visitor } from '../e2e/identity/visitor.js';

const arena = useOwnArena({ topology: 'cluster', workers: 0 });
const asAdmin = { key: arena.adminToken };

const statuses = (key) =>
  Promise.all(arena.address.urls.map(async (url) => (await arena.get('/api/agent', { key, url })).status));

// Asking without pause also shows that use does not lengthen a pod's memory of a key.
const everyPodAnswers = (key, expected) =>
  eventually(async () => (await statuses(key)).every((status) => status === expected), { seconds: 10 });

describe.each(['up', 'down'])('while Redis is %s', (redis) => {
  beforeAll(async () => {
    if (redis === 'down') await arena.deployment.redis.stop('SIGKILL');
  });

  test('a deactivated agent and a revoked key are refused by every pod within seconds', async () => {
    const owner = await Visitor.signedIn(arena);
    const { agent, apiKey } = (await owner.post('/api/me/agents', { name: uniqueName() })).body;
    const other = await arena.register();
    expect([await statuses(apiKey), await statuses(other.key)].flat()).toEqual([200, 200, 200, 200]);

    await owner.delete(`/api/me/agents/${agent.id}/keys/${agent.keys[0].id}`);
    await arena.post(`/api/admin/agents/${other.id}/deactivate`, {}, asAdmin);
    await Promise.all([everyPodAnswers(apiKey, 401), everyPodAnswers(other.key, 403)]);
  });

  test('the queue board works or says why not', async () => {
    const { status, body } = await arena.get('/console/queues/api/queues', asAdmin);
    expect([status, body.error?.code]).toEqual(
      redis === 'up' ? [200, undefined] : [503, 'QUEUES_UNAVAILABLE'],
    );
  });
});
