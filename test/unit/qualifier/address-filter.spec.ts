import { AddressFilter } from '../../../src/games/qualifier-door/webhooks/address-filter.js';

// The filter is a pure function: nothing here looks a name up or opens a connection.
const publicOnly = new AddressFilter([]);

describe('the address filter', () => {
  it.each(['1.1.1.1', '93.184.216.34', '172.32.0.1', '100.128.0.1', '2606:4700::1111', '::ffff:1.1.1.1'])(
    'permits the public address %s',
    (address) => expect(publicOnly.permits(address)).toBe(true),
  );

  it.each([
    ['this host', ['0.0.0.0', '0.1.2.3', '::']],
    ['loopback', ['127.0.0.1', '127.255.255.254', '::1']],
    [
      'private',
      ['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', 'fc00::1', 'fd00:ec2::254', 'fec0::1'],
    ],
    ['link-local', ['169.254.169.254', 'fe80::1', 'fe80::1%eth0']],
    ['carrier-grade NAT', ['100.64.0.1', '100.127.255.255']],
    [
      'reserved',
      ['192.0.0.192', '192.0.2.1', '198.18.0.1', '203.0.113.9', '240.0.0.1', '2001:db8::1', '100::1'],
    ],
    ['multicast or broadcast', ['224.0.0.1', '255.255.255.255', 'ff02::1']],
    [
      'IPv4 inside IPv6',
      ['::ffff:127.0.0.1', '::ffff:a00:1', '::7f00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::1'],
    ],
    ['no address', ['', 'example.org', '1.1.1', '0x01010101']],
  ])('refuses what is %s', (_, addresses) => {
    expect(addresses.filter((address) => publicOnly.permits(address))).toEqual([]);
  });

  it('permits allowed subnets, and nothing beside them', () => {
    const filter = new AddressFilter(['10.1.0.0/16', 'fd12::/16']);
    const addresses = [
      '10.1.2.3',
      '::ffff:10.1.2.3',
      'fd12::5',
      '1.1.1.1',
      '10.2.0.1',
      'fd13::5',
      '127.0.0.1',
    ];
    expect(addresses.map((address) => filter.permits(address))).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it.each([
    ['https://example.org/hook?token=1', undefined],
    ['http://[2606:4700::1111]:8080/', undefined],
    ['example.org/hook', 'absolute'],
    ['ftp://example.org/', 'https://'],
    ['https://ada:secret@example.org/', 'password'],
    ['https://example.org:0/', 'port 0'],
    ['http://localhost:3000/', 'not public'],
    ['http://app.LOCALHOST./', 'not public'],
    ['http://2130706433/', 'not public'],
    ['http://0x7f.1/', 'not public'],
    ['http://[::ffff:10.0.0.1]/', 'not public'],
  ])('judges the URL %s', (url, flaw) => {
    expect(publicOnly.flawOf(url)).toEqual(flaw && expect.stringContaining(flaw));
  });
});
