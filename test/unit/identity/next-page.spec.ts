import fc from 'fast-check';
import { nextPage } from '../../../src/identity/sign-in/next-page.js';

const SITE = 'https://arena.test';

test.each([
  ['/me?tab=keys#top', '/me?tab=keys#top'],
  [`${SITE}/poker`, '/poker'],
  ['/caf\u00e9 \r\nSet-Cookie: a', '/caf%C3%A9%20Set-Cookie:%20a'],
  ['/api/auth/session', '/api/auth/session'],
  ['/api/auth/email/verify?email=thief@example.org&token=a', '/'],
  ['/me/../api/%61uth/email/verify', '/'],
  ['/api/auth/github', '/'],
  ['/api/auth/%67oogle/callback', '/'],
  ['/sign-in/confirm?email=thief@example.org&token=a', '/'],
  ['/Sign-In/Confirm', '/'],
  ['/100%', '/100%'],
  [undefined, '/'],
  ['//elsewhere.test', '/'],
  ['/\\elsewhere.test', '/'],
  ['/\t/elsewhere.test', '/'],
  ['/.//elsewhere.test', '/'],
  [`${SITE}//elsewhere.test`, '/'],
  [`${SITE}@elsewhere.test/me`, '/'],
  [`blob:${SITE}/me`, '/'],
  ['http://arena.test/me', '/'],
  ['javascript:alert(1)', '/'],
  [`/${'a'.repeat(2000)}`, '/'],
])('next %j leads to %j', (next, page) => {
  expect(nextPage(next, SITE)).toBe(page);
});

test('whatever next holds, a browser that follows the result stays on the site', () => {
  const piece = fc.constantFrom(
    SITE,
    'elsewhere.test',
    'blob:',
    'https:',
    '..',
    '%2e',
    '%2f',
    ...'/\\.@:?# \t\n\0é',
  );
  const next = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(next, (text) => {
      const page = nextPage(text, SITE);
      expect(page).toMatch(/^\/[\x20-\x7E]*$/);
      expect(new URL(page, SITE).origin).toBe(SITE);
    }),
    { seed: 6, numRuns: 3000 },
  );
});
