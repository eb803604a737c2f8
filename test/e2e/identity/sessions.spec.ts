import { useSharedArena } from '../../harness/use-arena.js';
import { uniqueEmail, Visitor } from './visitor.js';

const arena = useSharedArena();

const userOf = async (cookie) => (await arena.get('/api/auth/session', { headers: { cookie } })).body.user;

test('providers that are not configured are reported so and answer 503', async () => {
  expect((await arena.get('/api/auth/providers')).body).toEqual({
    google: false,
    github: false,
    email: false,
  });
  for (const { status, body } of [
    await arena.get('/api/auth/google'),
    await arena.get('/api/auth/github/callback'),
    await arena.post('/api/auth/email/request', { email: uniqueEmail() }),
  ]) {
    expect([status, body.code]).toEqual([503, 'PROVIDER_NOT_CONFIGURED']);
  }
  expect((await arena.get('/api/auth/constructor')).body.code).toBe('UNKNOWN_PROVIDER');
});

test.each(['', 'arena_session=', 'arena_session=%00%zz', ';;=;'])(
  'the cookie %j is nobody',
  async (cookie) => {
    expect(await userOf(cookie)).toBeNull();
    expect((await arena.post('/api/auth/signout', undefined, { headers: { cookie } })).body).toEqual({
      ok: true,
    });
  },
);

test('signing out ends that session on every pod, and with `everywhere` all of them', async () => {
  const email = uniqueEmail();
  const [laptop, phone, tablet] = await Promise.all([1, 2, 3].map(() => Visitor.signedIn(arena, email)));
  const copied = laptop.cookie;
  await laptop.post('/api/auth/signout', undefined, { headers: { origin: arena.url } });
  expect(laptop.cookies.size).toBe(0);
  expect([await userOf(copied), await userOf(copied)]).toEqual([null, null]);
  expect(await tablet.user()).toMatchObject({ email });

  await phone.post('/api/auth/signout?everywhere=true');
  expect(await tablet.user()).toBeNull();
});

test('a session is stored as a hash and lasts 30 days', async () => {
  const visitor = await Visitor.signedIn(arena);
  const age = (by) =>
    arena.sql(
      `UPDATE browser_sessions SET expires_at = expires_at - $2::interval WHERE token_hash = sha256($1)`,
      [Buffer.from(visitor.cookies.get('arena_session')), by],
    );
  await age('29 days');
  expect(await visitor.user()).not.toBeNull();
  await age('25 hours');
  expect(await visitor.user()).toBeNull();
});
