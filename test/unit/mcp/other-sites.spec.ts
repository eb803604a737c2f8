import { refuseOtherSites } from '../../../src/mcp/other-sites.js';

const SETTINGS = {
  local: { host: '127.0.0.1', publicUrl: 'http://127.0.0.1:3000' },
  proxied: { host: '127.0.0.1', publicUrl: 'https://arena.test' },
  container: { host: '0.0.0.0', publicUrl: 'http://localhost:3000' },
  public: { host: '0.0.0.0', publicUrl: 'https://arena.test' },
};

test.each([
  ['local', 'localhost:3000', undefined, undefined],
  ['local', '[::1]:3000', 'http://localhost:6274', undefined],
  ['local', 'rebound.test:3000', undefined, 'UNKNOWN_HOST'],
  ['local', '127.0.0.1.rebound.test', undefined, 'UNKNOWN_HOST'],
  ['local', undefined, undefined, 'UNKNOWN_HOST'],
  ['local', '127.0.0.1:3000', 'null', 'CROSS_SITE_REQUEST'],
  ['proxied', 'arena.test', 'https://arena.test', undefined],
  ['proxied', '127.0.0.1:3000', undefined, undefined],
  ['container', 'api:3000', undefined, undefined],
  ['container', '127.0.0.1:3000', 'http://127.0.0.1:3000', undefined],
  ['container', 'rebound.test:3000', 'http://rebound.test:3000', 'CROSS_SITE_REQUEST'],
  ['public', 'arena.test', 'http://localhost:6274', 'CROSS_SITE_REQUEST'],
])('a %s arena meets Host %s and Origin %s with %s', (arena, host, origin, code) => {
  const check = () => refuseOtherSites({ host, origin }, SETTINGS[arena]);
  if (code) expect(check).toThrow(expect.objectContaining({ code }));
  else expect(check).not.toThrow();
});
