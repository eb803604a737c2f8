import { Webhook } from 'standardwebhooks';
import { uniqueName } from '../../harness/arena-client.js';
import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { bot, createMatch, remote } from '../poker/driver.js';
import { useReceivers } from '../qualifier/receiver.js';
import { uniqueEmail, Visitor } from './visitor.js';

const arena = useSharedArena();
const startReceiver = useReceivers();
const asAdmin = (path) => arena.post(`/api/admin/agents/${path}`, {}, { key: arena.adminToken });
const readSecret = (key) => arena.get('/api/agent/webhook-secret', { key });
const secretOf = async (key) => (await readSecret(key)).body.secret;

test("a deactivated agent's seat keys are refused by every pod until it is restored", async () => {
  const { id, key } = await arena.register();
  const match = await createMatch(arena, { players: [remote(), bot('call')] }, { key });
  const query = { seat: 0, seatKey: match.seatKeys[0] };
  async function everyPodAnswers(status) {
    for (const url of arena.address.urls) {
      await eventually(
        async () => (await arena.get(`${match.path}/view`, { query, url })).status === status,
        { seconds: 5 },
      );
    }
  }
  await everyPodAnswers(200);
  await asAdmin(`${id}/deactivate`);
  await everyPodAnswers(403);
  expect((await match.act(0, { action: 'call' })).body.code).toBe('AGENT_INACTIVE');
  expect((await match.logs(0)).code).toBe('AGENT_INACTIVE');
  expect((await match.read()).version).toBe(0);

  await asAdmin(`${id}/restore`);
  await everyPodAnswers(200);
  expect((await match.act(0, { action: 'call' })).status).toBe(200);
});

describe('the webhook secret', () => {
  it('that a replaced key could read signs nothing more', async () => {
    const { id, key } = await arena.register();
    const leaked = await secretOf(key);
    const { apiKey } = (await asAdmin(`${id}/keys`)).body;
    const { url, calls } = await startReceiver();
    await arena.post('/api/qualifier/tables', { webhook_url: url }, { key: apiKey });
    const { body, headers } = await eventually(() => calls[0]);
    expect(() => new Webhook(leaked).verify(body, headers)).toThrow('No matching signature');
    expect(new Webhook(await secretOf(apiKey)).verify(body, headers).turn).toBe(1);
  });

  it('stays when a key is added, and changes once when one is revoked', async () => {
    const owner = await Visitor.signedIn(arena);
    const { agent, apiKey: older } = (await owner.post('/api/me/agents', { name: uniqueName() })).body;
    const before = await secretOf(older);
    const { apiKey } = (await owner.post(`/api/me/agents/${agent.id}/keys`, { keepOthers: true })).body;
    expect(await secretOf(apiKey)).toBe(before);

    const revoke = () => owner.delete(`/api/me/agents/${agent.id}/keys/${agent.keys[0].id}`);
    await revoke();
    const after = await secretOf(apiKey);
    expect(after).not.toBe(before);
    await revoke();
    expect(await secretOf(apiKey)).toBe(after);
  });

  it('is kept from a revoked key by a pod that has not heard of the revocation', async () => {
    const { id, key } = await arena.register();
    await Promise.all(arena.address.urls.map((url) => arena.get('/api/agent', { key, url })));
    await arena.sql('UPDATE agent_keys SET revoked_at = now() WHERE agent_id = $1', [id]);
    expect((await readSecret(key)).status).toBe(401);
    expect((await arena.post('/api/agent/webhook-secret', undefined, { key })).status).toBe(401);
  });
});

test('signing out everywhere with a session that has ended is refused, since it can end nothing', async () => {
  const email = uniqueEmail();
  const [laptop, phone] = [await Visitor.signedIn(arena, email), await Visitor.signedIn(arena, email)];
  const headers = { cookie: laptop.cookie };
  await laptop.post('/api/auth/signout');
  const { status, body } = await arena.post('/api/auth/signout?everywhere=true', undefined, { headers });
  expect([status, body.code]).toEqual([401, 'SIGN_IN_REQUIRED']);
  expect(await phone.user()).toMatchObject({ email });
});
