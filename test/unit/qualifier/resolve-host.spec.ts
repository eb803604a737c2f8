import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { resolveHost } from '../../../src/games/qualifier-door/webhooks/resolve-host.js';

const A = 1;
const NO_SUCH_NAME = 3;
const LOOPBACK_RECORD = Buffer.from('c00c0001000100000000' + '0004' + '7f000001', 'hex');

const server = createSocket('udp4');
const nameServers = new Resolver({ timeout: 60_000, tries: 1 });
const asked = [];

/** A name server on loopback: "quick" has an IPv4 address, "slow" is never answered, and no other name exists. */
server.on('message', (query, { port, address }) => {
  const endOfName = query.indexOf(0, 12);
  const firstLabel = query.toString('ascii', 13, 13 + query[12]).toLowerCase();
  asked.push(firstLabel);
  if (firstLabel === 'slow') return;
  const records = firstLabel === 'quick' && query.readUInt16BE(endOfName + 1) === A ? [LOOPBACK_RECORD] : [];
  const status = firstLabel === 'quick' ? 0 : NO_SUCH_NAME;
  const header = Buffer.from([query[0], query[1], 0x81, 0x80 | status, 0, 1, 0, records.length, 0, 0, 0, 0]);
  server.send(Buffer.concat([header, query.subarray(12, endOfName + 5), ...records]), port, address);
});

beforeAll(async () => {
  await once(server.bind(0, '127.0.0.1'), 'listening');
  nameServers.setServers([`127.0.0.1:${server.address().port}`]);
});
afterAll(() => server.close());

describe("a webhook's host", () => {
  it('is found while many other names go unanswered', async () => {
    const slow = Promise.allSettled(
      Array.from({ length: 16 }, (_, index) => resolveHost(`slow.n${index}.example`, nameServers)),
    );
    expect(await resolveHost('quick.example', nameServers)).toEqual([{ address: '127.0.0.1', family: 4 }]);
    nameServers.cancel();
    expect((await slow).map(({ reason }) => reason.code)).toEqual(Array(16).fill('ECANCELLED'));
  });

  it('fails with the reason if it does not exist', async () => {
    await expect(resolveHost('missing.example', nameServers)).rejects.toMatchObject({ code: 'ENOTFOUND' });
  });

  it('is left to the system if its name is local', async () => {
    expect(await resolveHost('localhost', nameServers)).toContainEqual({ address: '127.0.0.1', family: 4 });
    expect(asked).not.toContain('localhost');
  });
});
