import { randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { uniqueEmail, Visitor } from '../identity/visitor.js';
import { codeOf } from './operations.js';

const PUBLIC_URL = 'https://arena.test';
const ORGANISER = 'organiser@example.org';

const arena = useOwnArena({
  settings: { REGISTRATION: 'closed', RATE_LIMITS: 'on', ADMIN_EMAILS: ORGANISER, PUBLIC_URL },
});
const asAdmin = { key: arena.adminToken };

const enrol = async (people) =>
  (await arena.post('/api/admin/enrolments', { people }, asAdmin)).body.enrolled;
const setQuota = (code, change) => arena.put(`/api/admin/quotas/${code}`, change, asAdmin);

test('with registration closed, only enrolment makes agents, and each key plays', async () => {
  const person = await Visitor.signedIn(arena);
  expect(codeOf(await arena.post('/api/agents', { name: uniqueName() }))).toBe('REGISTRATION_CLOSED');
  expect(codeOf(await person.post('/api/me/agents', { name: uniqueName() }))).toBe('REGISTRATION_CLOSED');
  expect((await person.get('/api/me/agents')).body.canCreate).toBe(false);

  const people = Array.from({ length: 120 }, () => ({ name: uniqueName(), email: uniqueEmail() }));
  const enrolled = await enrol(people);
  expect(enrolled).toMatchObject(people);
  for (const { agentId, apiKey } of enrolled) {
    expect((await arena.get('/api/agent', { key: apiKey })).body.agent.id).toBe(agentId);
  }
});

test("a person in ADMIN_EMAILS is an admin by cookie, from the arena's own pages only", async () => {
  const [{ agentId }] = await enrol([{ name: uniqueName() }]);
  const organiser = await Visitor.signedIn(arena, ORGANISER);
  const deactivate = (origin) =>
    organiser.post(`/api/admin/agents/${agentId}/deactivate`, {}, { headers: { origin } });
  expect(codeOf(await deactivate('https://elsewhere.test'))).toBe('CROSS_SITE_REQUEST');
  expect((await deactivate(PUBLIC_URL)).body.agent.active).toBe(false);
  expect((await organiser.get('/console/queues')).status).toBe(200);

  const { entries } = (await organiser.get('/api/admin/audit-log?action=deactivateAgent')).body;
  expect(entries).toMatchObject([{ actor: `admin:${ORGANISER}`, outcome: 'DONE' }]);
});

test('behind HTTPS the cookie is secure and bound to the host', async () => {
  const person = await Visitor.signedIn(arena);
  const cookie = person.cookie.replace('__Host-', '');
  expect((await arena.get('/api/auth/session', { headers: { cookie } })).body.user).toBeNull();
  const cleared = (await person.post('/api/auth/signout')).headers.get('set-cookie');
  expect(cleared).toMatch(/^__Host-arena_session=;.*; Secure/);
});

describe('a quota', () => {
  test('changes for everyone and for one caller on every pod, and changes back', async () => {
    const [plain, favoured] = await enrol([{ name: uniqueName() }, { name: uniqueName() }]);
    const rename = ({ apiKey }, url) =>
      arena.patch('/api/agent', { name: uniqueName() }, { key: apiKey, url });
    const caller = `agent:${favoured.agentId}`;
    await setQuota('TOO_MANY_RENAMES', { caller, max: 500 });
    const { body } = await setQuota('TOO_MANY_RENAMES', { max: 0 });
    expect(body).toMatchObject({
      defaultMax: 60,
      max: 0,
      windowSeconds: 3600,
      exceptions: [{ caller, max: 500 }],
    });
    const listed = (await arena.get('/api/admin/quotas', asAdmin)).body;
    expect(listed).toEqual({ enforced: true, quotas: expect.arrayContaining([body]) });

    for (const url of arena.address.urls) {
      await eventually(async () => codeOf(await rename(plain, url)) === 'TOO_MANY_RENAMES', { everyMs: 200 });
      expect((await rename(favoured, url)).status).toBe(200);
    }
    expect((await setQuota('TOO_MANY_RENAMES', { max: null })).body.max).toBe(60);
    await eventually(async () => (await rename(plain)).status === 200);
  });

  test("caps one person's agents", async () => {
    const [{ apiKey }] = await enrol([{ name: uniqueName() }]);
    const person = await Visitor.signedIn(arena);
    const change = { caller: `person:${(await person.user()).id}`, max: 0 };
    await arena.put('/api/admin/quotas/TOO_MANY_OWNED_AGENTS', change, { ...asAdmin, url: arena.url });
    expect(codeOf(await person.post('/api/me/agents/claim', { apiKey }, { url: arena.url }))).toBe(
      'TOO_MANY_OWNED_AGENTS',
    );
  });

  test('cannot lock its admin out', async () => {
    const put = (max) => arena.put('/api/admin/quotas/RATE_LIMITED', { max }, { ...asAdmin, url: arena.url });
    await put(0);
    expect((await arena.get('/api/admin/agents', { ...asAdmin, url: arena.url })).status).toBe(429);
    expect((await put(null)).status).toBe(200);
    for (const url of arena.address.urls) {
      await eventually(
        async () => (await arena.get('/api/admin/agents', { ...asAdmin, url })).status === 200,
      );
    }
  });

  test('with an unknown code, a bare id or no max is refused', async () => {
    expect(codeOf(await setQuota('TEA', { max: 1 }))).toBe('QUOTA_NOT_FOUND');
    expect((await setQuota('RATE_LIMITED', { max: 1, caller: randomUUID() })).body.error.message).toMatch(
      /^caller/,
    );
    expect((await setQuota('RATE_LIMITED', {})).body.error.message).toBe('max is required.');
  });
});

test('work that keeps failing is listed, and is done once the fault is gone and an admin retries it', async () => {
  const [{ agentId }] = await enrol([{ name: uniqueName() }]);
  const rowId = randomUUID();
  const list = async () => (await arena.get('/api/admin/set-aside', asAdmin)).body;
  const retry = async (which) =>
    (await arena.post('/api/admin/set-aside/retry', which, asAdmin)).body.retried;
  await arena.sql('ALTER TABLE puzzle_drafts ADD CONSTRAINT a_fault CHECK (outcome IS NULL)');
  await arena.sql(
    `INSERT INTO puzzle_drafts (id, agent_id, author, dry_run, source_hash, candidate, due_at, created_at)
     VALUES ($1, $2, 'author', true, '', '{}', now(), now())`,
    [rowId, agentId],
  );
  await eventually(async () => (await list()).total === 1, { everyMs: 200 });
  expect((await list()).work).toMatchObject([
    { queue: 'level-validation', rowId, error: expect.stringContaining('a_fault') },
  ]);

  await arena.sql('ALTER TABLE puzzle_drafts DROP CONSTRAINT a_fault');
  expect([await retry({ queue: 'other' }), await retry({ rowId: 'other' }), await retry({ rowId })]).toEqual([
    0, 0, 1,
  ]);
  await eventually(
    async () => (await arena.sql('SELECT outcome FROM puzzle_drafts'))[0].outcome === 'invalid',
  );
  expect(await list()).toEqual({ work: [], total: 0 });
});

test('a restart keeps live sessions, and the chore clears what has expired', async () => {
  const person = await Visitor.signedIn(arena);
  const { id } = await person.user();
  await arena.sql(`
    INSERT INTO browser_sessions VALUES ('old', '${id}', null, now());
    INSERT INTO magic_links VALUES ('old', 'ada@example.org', now()), ('new', 'ada@example.org', 'infinity');
    INSERT INTO oauth_attempts VALUES ('old', 'old', 'github', '/', now())`);
  await arena.deployment.restart();
  const left = () =>
    arena.sql(`SELECT 'link' AS kind FROM magic_links UNION ALL SELECT 'attempt' FROM oauth_attempts
               UNION ALL SELECT 'session' FROM browser_sessions WHERE token_hash = 'old'`);
  await eventually(async () => (await left()).length <= 1);
  expect(await left()).toEqual([{ kind: 'link' }]);
  expect((await person.user()).id).toBe(id);
});
