import { randomInt, randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';
import { Mailbox } from '../../harness/mailbox.js';
import { OAuthProviders } from '../../harness/oauth-providers.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { uniqueEmail, Visitor } from './visitor.js';

let mailbox;
let providers;

const arena = useOwnArena(async () => {
  [mailbox, providers] = await Promise.all([Mailbox.start(), OAuthProviders.start()]);
  const ADMIN_EMAILS = 'Boss@Example.org, other@example.org';
  return { settings: { ...mailbox.settings, ...providers.settings, ADMIN_EMAILS, RATE_LIMITS: 'on' } };
});
afterAll(() => Promise.all([mailbox?.stop(), providers?.stop()]));

const failure = (error, next = '/') => `/sign-in?${new URLSearchParams({ error, next })}`;
const askForLink = (email, next?) => arena.post('/api/auth/email/request', { email, next });

async function mailedLink(email, next?) {
  expect((await askForLink(email, next)).body).toEqual({ ok: true, expiresInSeconds: 900 });
  return mailbox.linkFor(email.toLowerCase());
}

const googleAccount = (claims) => ({ sub: randomUUID(), email_verified: true, name: 'Ada', ...claims });
const githubAccount = (email, flags = {}) => ({
  id: randomInt(2 ** 40),
  login: 'ada',
  emails: [
    { email: uniqueEmail(), primary: false, verified: true },
    { email, primary: true, verified: true, ...flags },
  ],
});

async function userThrough(provider, account) {
  providers[provider].account = account;
  const visitor = new Visitor(arena);
  expect((await visitor.signInWith(provider)).location).toBe('/');
  return visitor.user();
}

test('configured providers are reported without their credentials', async () => {
  expect((await arena.get('/api/auth/providers')).body).toEqual({ google: true, github: true, email: true });
});

describe('a mailed link', () => {
  test('leads to the confirmation page, whose button signs in once', async () => {
    const email = uniqueEmail();
    const link = await mailedLink(email.toUpperCase(), '/me?tab=keys');
    expect(link.startsWith(`${arena.url}/sign-in/confirm?`)).toBe(true);
    expect(mailbox.messages.at(-1).from.value).toEqual([
      { name: 'Agent Arena', address: 'arena@arena.test' },
    ]);

    const [first, second] = [new Visitor(arena), new Visitor(arena)];
    const answer = await first.confirm(link);
    expect([answer.status, answer.location]).toEqual([302, '/me?tab=keys']);
    expect(answer.headers.get('set-cookie')).toMatch(/Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(await first.user()).toEqual({ id: expect.any(String), email, name: null, isAdmin: false });
    expect((await second.confirm(link)).location).toBe(failure('LINK_INVALID', '/me?tab=keys'));
    expect(await second.user()).toBeNull();

    for (const secret of [
      new URL(link).searchParams.get('token'),
      first.cookies.get('arena_session'),
      email,
    ]) {
      expect(arena.logs()).not.toContain(secret);
    }
  });

  test('signs in one of eight browsers that use it at the same moment', async () => {
    const link = await mailedLink(uniqueEmail());
    const answers = await Promise.all(Array.from({ length: 8 }, () => new Visitor(arena).confirm(link)));
    expect(answers.filter(({ headers }) => headers.has('set-cookie'))).toHaveLength(1);
  });

  test("outlives a scanner's visits and a link from another site", async () => {
    const link = await mailedLink(uniqueEmail());
    const { pathname, search } = new URL(link);
    const scanner = new Visitor(arena);
    await scanner.get(pathname + search);
    const head = await scanner.request('HEAD', `/api/auth/email/verify${search}`);
    const lured = await scanner.confirm(link, { headers: { 'sec-fetch-site': 'cross-site' } });
    expect([head.location, lured.location]).toEqual([pathname + search, pathname + search]);
    expect(await scanner.user()).toBeNull();

    const person = new Visitor(arena);
    await person.confirm(link, { headers: { 'sec-fetch-site': 'same-origin' } });
    expect(await person.user()).not.toBeNull();
  });

  test('works for no other address, and not after it has expired', async () => {
    const email = uniqueEmail();
    const link = await mailedLink(email);
    const visitor = new Visitor(arena);
    const asBoss = await visitor.confirm(link, { query: { email: 'boss@example.org' } });
    await arena.sql(
      `UPDATE magic_links SET expires_at = expires_at - interval '15 minutes' WHERE email = $1`,
      [email],
    );
    const late = await visitor.confirm(link);
    expect([asBoss.location, late.location]).toEqual([failure('LINK_INVALID'), failure('LINK_INVALID')]);
    expect(await visitor.user()).toBeNull();
  });

  test('goes to one mailbox five times at most, however it is spelled', async () => {
    const email = uniqueEmail();
    for (let sent = 0; sent < 5; sent++) await mailedLink(email.replace('@', `+${sent}@`));
    const { status, body, headers } = await askForLink(email.toUpperCase());
    expect([status, body.code]).toEqual([429, 'TOO_MANY_LINKS_TO_MAILBOX']);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(600);
  });

  test("that the mail server refuses is a 503, which does not use up the mailbox's limit", async () => {
    for (let tried = 0; tried < 6; tried++) {
      const { status, body } = await askForLink('nobody@example.org');
      expect([status, body.code]).toEqual([503, 'MAIL_NOT_SENT']);
    }
    expect(arena.logs()).not.toContain('nobody@');
  });

  test.each([
    undefined,
    7,
    'ada',
    'a@example.org, b@example.org',
    'a@example.org\r\nBcc: b@example.org',
    '\u212Aim@example.org',
  ])('is not sent to %j', async (email) => {
    const { status, body } = await askForLink(email);
    expect([status, body.error]).toEqual([400, expect.stringMatching(/^email /)]);
  });

  test('never ends on another site, even if its next is edited', async () => {
    const link = await mailedLink(uniqueEmail(), 'https://elsewhere.test/');
    expect(new URL(link).searchParams.get('next')).toBe('/');
    expect((await new Visitor(arena).confirm(link, { query: { next: '//elsewhere.test' } })).location).toBe(
      '/',
    );
  });
});

describe.each([
  ['google', (email) => googleAccount({ email })],
  ['github', githubAccount],
])('%s', (provider, accountWith) => {
  beforeEach(() => void (providers[provider].account = accountWith(uniqueEmail('gmail.com'))));

  test('signs in with PKCE and ends on next, if that is a page of this site', async () => {
    const visitor = new Visitor(arena);
    const { location } = await visitor.get(`/api/auth/${provider}`);
    expect(Object.fromEntries(new URL(location).searchParams)).toMatchObject({
      response_type: 'code',
      code_challenge_method: 'S256',
      redirect_uri: `${arena.url}/api/auth/${provider}/callback`,
    });
    expect((await visitor.signInWith(provider, '/me')).location).toBe('/me');
    expect((await visitor.user()).email).toMatch(/@gmail\.com$/);
    expect((await visitor.signInWith(provider, '/\\elsewhere.test')).location).toBe('/');
  });

  test('takes a state once, from the browser and provider that began it, and not late', async () => {
    const [visitor, other] = [new Visitor(arena), new Visitor(arena)];
    const [callback, secondTab] = [
      await visitor.visitProvider(provider),
      await visitor.visitProvider(provider),
    ];
    const refused = [await other.get(callback)];
    await other.visitProvider(provider);
    refused.push(await other.get(callback));
    refused.push(await visitor.get(callback.replace(provider, provider === 'google' ? 'github' : 'google')));
    refused.push(await visitor.get(`/api/auth/${provider}/callback`));

    expect((await visitor.get(callback)).location).toBe('/');
    refused.push(await visitor.get(callback));
    await arena.sql(`UPDATE oauth_attempts SET expires_at = expires_at - interval '15 minutes'`);
    refused.push(await visitor.get(secondTab));
    expect(refused.map(({ location }) => location)).toEqual(Array(6).fill(failure('STATE_INVALID')));
    expect(await other.user()).toBeNull();
  });

  test("refuses a code from someone else's attempt", async () => {
    const [visitor, other] = [new Visitor(arena), new Visitor(arena)];
    const code = new URL(await other.visitProvider(provider), arena.url).searchParams.get('code');
    const answer = await visitor.get(await visitor.visitProvider(provider, '/me'), { query: { code } });
    expect(answer.location).toBe(failure('PROVIDER_FAILED', '/me'));
    expect(await visitor.user()).toBeNull();
    if (provider === 'github') expect(arena.logs()).toContain('bad_verification_code');
  });

  test('says so when the person declines', async () => {
    providers[provider].account = null;
    expect((await new Visitor(arena).signInWith(provider, '/me')).location).toBe(
      failure('ACCESS_DENIED', '/me'),
    );
  });

  test('knows an account by its id after its address has changed', async () => {
    const { sub, id } = providers[provider].account;
    const before = await userThrough(provider, providers[provider].account);
    const after = await userThrough(provider, { ...accountWith(uniqueEmail('gmail.com')), sub, id });
    expect(after.id).toBe(before.id);
  });
});

test("of one person's simultaneous new agents and claims, only those with room succeed", async () => {
  const person = await Visitor.signedIn(arena);
  const options = { url: arena.url };
  const change = { caller: `person:${(await person.user()).id}`, max: 2 };
  await arena.put('/api/admin/quotas/TOO_MANY_OWNED_AGENTS', change, { ...options, key: arena.adminToken });
  const unowned = await Promise.all(Array.from({ length: 5 }, () => arena.register()));
  const answers = await Promise.all(
    unowned.flatMap(({ key }) => [
      person.post('/api/me/agents/claim', { apiKey: key }, options),
      person.post('/api/me/agents', { name: uniqueName() }, options),
    ]),
  );
  expect(answers.flatMap(({ body }) => body.error?.code ?? [])).toEqual(
    Array(8).fill('TOO_MANY_OWNED_AGENTS'),
  );
});

test('an ID token made for another client signs nobody in', async () => {
  providers.google.account = googleAccount({ email: uniqueEmail('gmail.com'), aud: 'another-client' });
  expect((await new Visitor(arena).signInWith('google')).location).toBe(failure('PROVIDER_FAILED'));
});

test('one address is one person, and an admin if listed, by all three ways in', async () => {
  const email = 'boss@example.org';
  const visitor = new Visitor(arena);
  await visitor.confirm(await mailedLink(email));
  const { id } = await visitor.user();
  const expected = { id, email, name: 'Ada <b>', isAdmin: true };
  expect(await userThrough('google', googleAccount({ email, hd: 'example.org', name: 'Ada\0<b>' }))).toEqual(
    expected,
  );
  expect(await userThrough('github', githubAccount('BOSS@example.org'))).toEqual(expected);
});

test.each([
  ['google', 'outside Gmail and Workspace', googleAccount({ email: 'boss@example.org' })],
  [
    'google',
    'unverified',
    googleAccount({ email: 'boss@example.org', hd: 'example.org', email_verified: false }),
  ],
  ['github', 'unverified', githubAccount('boss@example.org', { verified: false })],
  ['github', 'not primary', githubAccount('boss@example.org', { primary: false })],
])("an address at %s that is %s opens nobody else's account", async (provider, _, account) => {
  expect(await userThrough(provider, account)).toMatchObject({ email: null, isAdmin: false });
});

describe('an agent that was enrolled for an address', () => {
  const admin = { key: arena.adminToken };
  let entrant;
  beforeEach(async () => {
    const people = [{ name: uniqueName(), email: uniqueEmail() }];
    [entrant] = (await arena.post('/api/admin/enrolments', { people }, admin)).body.enrolled;
  });

  async function throughGitHub(secondAddress) {
    providers.github.account = githubAccount(uniqueEmail());
    providers.github.account.emails.push({ primary: false, verified: true, ...secondAddress });
    const visitor = new Visitor(arena);
    await visitor.signInWith('github');
    return visitor;
  }
  const claim = (visitor) => visitor.post('/api/me/agents/claim', { apiKey: entrant.apiKey });
  const agentsOf = async (visitor) => (await visitor.get('/api/me/agents')).body.agents.map(({ id }) => id);
  const addKey = async (visitor) =>
    (await visitor.post(`/api/me/agents/${entrant.agentId}/keys`, { keepOthers: true })).status;

  test('opens to its key with that address verified at GitHub, and stays with the address too', async () => {
    const visitor = await throughGitHub({ email: entrant.email.toUpperCase() });
    expect([await agentsOf(visitor), await addKey(visitor)]).toEqual([[], 404]);
    expect([(await claim(visitor)).status, (await claim(visitor)).status]).toEqual([200, 200]);
    expect([await agentsOf(visitor), await addKey(visitor)]).toEqual([[entrant.agentId], 201]);
    expect(await agentsOf(await Visitor.signedIn(arena, entrant.email))).toEqual([entrant.agentId]);
    expect((await claim(await throughGitHub({ email: entrant.email }))).status).toBe(409);

    await arena.delete(`/api/admin/agents/${entrant.agentId}/owner`, admin);
    expect([await agentsOf(visitor), await addKey(visitor)]).toEqual([[], 404]);
  });

  test.each([
    ['unverified', (email) => ({ email, verified: false })],
    ['only like it', (email) => ({ email: email.replace('@', '+tag@') })],
  ])('does not open to its key with an address that is %s', async (_, addressFrom) => {
    const visitor = await throughGitHub(addressFrom(entrant.email));
    const { status, text } = await claim(visitor);
    expect([status, text.includes('@'), await agentsOf(visitor)]).toEqual([409, false, []]);
  });
});

test.each([
  ['/api/auth/email/verify?email=ada%40example.org', 400],
  ['/api/auth/email/verify?email=ada%4&token=%00', 400],
  ['/api/auth/github/callback?state=a&state=b', 400],
  ['/api/auth/gith?a=b', 404],
])('%s sends a browser to the sign-in page, and tells a program %i', async (path, status) => {
  const { location } = await new Visitor(arena).get(`${path}&next=/me`, { headers: { accept: 'text/html' } });
  expect([location, (await arena.get(path)).status]).toEqual([failure('LINK_INVALID', '/me'), status]);
});

test("an account that has lost an admin's address is no admin", async () => {
  const account = githubAccount('other@example.org');
  expect((await userThrough('github', account)).isAdmin).toBe(true);
  expect((await userThrough('github', { ...githubAccount(uniqueEmail()), id: account.id })).isAdmin).toBe(
    false,
  );
});
