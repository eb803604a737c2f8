import { Webhook } from 'standardwebhooks';
import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { openTable } from './driver.js';
import { useReceivers } from './receiver.js';

const arena = useSharedArena();
const startReceiver = useReceivers();

const secretOf = async ({ agent }) =>
  (await arena.get('/api/agent/webhook-secret', { key: agent.key })).body.secret;
const deliveriesOf = async ({ agent }) =>
  (await arena.get('/api/agent/webhook-deliveries', { key: agent.key })).body.deliveries;

async function seatCalling(respond) {
  const receiver = await startReceiver(respond);
  const [seat] = await openTable(arena, { webhook_url: receiver.url });
  return { seat, receiver, calls: receiver.calls };
}

/** The delivery for turn 1, once it satisfies `isReady`. */
const firstDelivery = (seat, isReady = ({ status }) => status !== 'pending') =>
  eventually(async () => (await deliveriesOf(seat)).find((one) => one.turn === 1 && isReady(one)), {
    everyMs: 200,
  });

describe('a webhook', () => {
  it('carries the polled bytes, signed with the current secret', async () => {
    const { seat, calls, receiver } = await seatCalling();
    const secret = await secretOf(seat);
    const first = await eventually(() => calls[0]);
    expect(first.body).toBe((await seat.poll()).text);
    expect(new Webhook(secret).verify(first.body, first.headers).turn).toBe(1);
    expect(await firstDelivery(seat)).toMatchObject({
      id: first.headers['webhook-id'],
      url: receiver.url,
      status: 'delivered',
      attempts: [{ outcome: 'delivered', detail: '200' }],
    });

    const rotated = (await arena.post('/api/agent/webhook-secret', undefined, { key: seat.agent.key })).body
      .secret;
    expect(await secretOf(seat)).toBe(rotated);
    await seat.act(1);
    const second = await eventually(() => calls[1]);
    expect(new Webhook(rotated).verify(second.body, second.headers).turn).toBe(2);
    expect(() => new Webhook(secret).verify(second.body, second.headers)).toThrow('No matching signature');

    const stranger = { agent: await arena.register() };
    expect(await deliveriesOf(stranger)).toEqual([]);
    expect(await secretOf(stranger)).not.toBe(secret);
    expect(arena.logs()).not.toContain(receiver.url);
  });

  it('is not sent while its agent is deactivated', async () => {
    const receiver = await startReceiver();
    const [banned, other] = await openTable(arena, { entrants: 2, webhook_url: receiver.url });
    await banned.act(1);
    const admin = { key: arena.adminToken };
    expect((await arena.post(`/api/admin/agents/${banned.agent.id}/deactivate`, {}, admin)).status).toBe(200);
    await other.act(1);

    const deliveries = await eventually(async () => {
      const rows = await arena.sql('SELECT * FROM qualifier_deliveries WHERE agent_id = $1 ORDER BY turn', [
        banned.agent.id,
      ]);
      return rows.length === 2 && rows.every(({ status }) => status !== 'pending') && rows;
    });
    expect(deliveries[1]).toMatchObject({ turn: 2, status: 'expired', attempts: [] });
    expect(receiver.calls.filter(({ body }) => JSON.parse(body).turn === 2)).toEqual([]);
    await other.abort();
  });

  it('is refused at joining if it can never be called', async () => {
    const agent = await arena.register();
    const { status, body } = await arena.post('/v1/matches', { webhook_url: 'my-hook' }, { key: agent.key });
    expect([status, body]).toEqual([
      400,
      { code: 'INVALID_WEBHOOK_URL', message: 'webhook_url is not an absolute URL.' },
    ]);
    expect((await arena.get('/api/qualifier/seats', { key: agent.key })).body.seats).toEqual([]);
  });
});

// These start together, since each takes seconds of waiting.
describe('a receiver that misbehaves', () => {
  let failing, overtaken, hanging, redirecting, endless, swamped;
  beforeAll(async () => {
    [failing, overtaken, hanging, redirecting, endless] = await Promise.all(
      [
        (response) => response.writeHead(500).end(),
        (response) => response.writeHead(500).end(),
        () => undefined,
        (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
        (response) => {
          const talk = setInterval(() => response.write('more '.repeat(1000)), 5);
          response.on('close', () => clearInterval(talk));
        },
      ].map(seatCalling),
    );
    await eventually(() => overtaken.calls[0]);
    await overtaken.seat.act(1);

    swamped = { agent: await arena.register() };
    const table = { webhook_url: (await startReceiver(() => undefined)).url, turn_deadline_seconds: 600 };
    await Promise.all(
      Array.from({ length: 17 }, () =>
        arena.post('/api/qualifier/tables', table, { key: swamped.agent.key }),
      ),
    );
  });

  it("holds up neither its own turns nor another entrant's delivery", async () => {
    // Tried again if the machine is so slow that the stuck call times out first.
    const passedByWhileStuck = await eventually(async () => {
      const stuck = await seatCalling(() => undefined);
      const call = await eventually(() => stuck.calls[0]);
      await stuck.seat.act(1);
      await stuck.seat.reach(2);
      const healthy = await seatCalling();
      await eventually(() => healthy.calls[0]);
      return call.open;
    });
    expect(passedByWhileStuck).toBe(true);
  });

  it('has at most 16 calls open for one agent, whose next delivery waits for a slot', async () => {
    const firstTries = await eventually(
      async () => {
        const tries = (await deliveriesOf(swamped)).map(({ attempts }) => attempts[0]);
        return tries.length === 17 && tries.every(Boolean) && tries.map(({ at }) => Date.parse(at));
      },
      { everyMs: 200 },
    );
    expect(Math.max(...firstTries) - Math.min(...firstTries)).toBeGreaterThan(2900);
  });

  it('is tried exactly three times, under one id, with growing pauses', async () => {
    const { status, attempts, id } = await firstDelivery(failing.seat);
    expect([status, attempts.map(({ detail }) => detail)]).toEqual(['failed', ['500', '500', '500']]);
    const { calls } = failing;
    expect(calls.map(({ headers }) => headers['webhook-id'])).toEqual([id, id, id]);
    expect(calls[1].at - calls[0].at).toBeGreaterThan(900);
    expect(calls[2].at - calls[1].at).toBeGreaterThan(3900);
    const verifier = new Webhook(await secretOf(failing.seat));
    expect(calls.map(({ body, headers }) => verifier.verify(body, headers).turn)).toEqual([1, 1, 1]);
  });

  it('is not tried again once the turn has moved on', async () => {
    expect((await firstDelivery(overtaken.seat)).status).toBe('expired');
    expect(overtaken.calls.filter(({ body }) => JSON.parse(body).turn === 1).length).toBeLessThan(3);
  });

  it('is hung up on if it never answers', async () => {
    await firstDelivery(hanging.seat, ({ attempts }) => attempts[0]?.outcome === 'timeout');
    expect(await eventually(() => !hanging.calls[0].open)).toBe(true);
    await hanging.seat.abort();
  });

  it('is not followed when it redirects', async () => {
    expect((await firstDelivery(redirecting.seat)).attempts[0]).toMatchObject({
      outcome: 'bad_status',
      detail: '307',
    });
    expect(redirecting.calls.map(({ path }) => path)).toEqual(['/hook', '/hook', '/hook']);
  });

  it('is hung up on after its status if it answers without end', async () => {
    expect((await firstDelivery(endless.seat)).status).toBe('delivered');
    expect(endless.calls).toMatchObject([{ open: false }]);
  });
});
