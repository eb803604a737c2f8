import { AddressFilter } from '../../../src/games/qualifier-door/webhooks/address-filter.js';
import { postWebhook } from '../../../src/games/qualifier-door/webhooks/post-webhook.js';
import { Receiver, useReceivers } from '../../e2e/qualifier/receiver.js';

const startReceiver = useReceivers();
const loopback = new AddressFilter(['127.0.0.0/8']);
const byName = (receiver) => receiver.url.replace('127.0.0.1', 'localhost');

describe('a try at a webhook', () => {
  it('reaches an allowed receiver by name', async () => {
    const receiver = await startReceiver((response) => response.writeHead(204).end());
    expect(await postWebhook(byName(receiver), {}, 'é', loopback)).toEqual({
      outcome: 'delivered',
      detail: '204',
    });
    expect(receiver.calls).toMatchObject([{ body: 'é', headers: { 'content-length': '2' } }]);
  });

  it('does not connect to an address that is refused, whether literal or behind a name', async () => {
    const receiver = await startReceiver();
    const filter = new AddressFilter([]);
    expect((await postWebhook(receiver.url, {}, '', filter)).outcome).toBe('blocked_address');

    // As for any ordinary name, whose text says nothing of where it leads.
    filter.flawOf = () => undefined;
    expect((await postWebhook(byName(receiver), {}, '', filter)).outcome).toBe('blocked_address');
    expect(receiver.calls).toEqual([]);
  });

  it('says why a connection failed', async () => {
    const receiver = await Receiver.start((response) => response.destroy());
    const result = await postWebhook(receiver.url, {}, '', loopback);
    await receiver.stop();
    expect(result).toEqual({ outcome: 'connection_failed', detail: 'ECONNRESET' });
  });
});
