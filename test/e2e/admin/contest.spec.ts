import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniqueName } from '../../harness/arena-client.js';
import { scratchFolder } from '../../harness/deployment.js';
import { eventually } from '../../harness/processes.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { uniqueEmail, Visitor } from '../identity/visitor.js';
import {
  freshLevel,
  outcomeOf,
  PuzzlePlayer,
  queryableInputs,
  writeSeedLevels,
} from '../puzzle-chain/driver.js';
import { codeOf } from './operations.js';

const PUBLIC_URL = 'https://arena.test';
const ORGANISER = 'organiser@example.org';

const levels = Array.from({ length: 11 }, (_, index) => freshLevel({ id: `round-${index + 1}` }));
const seeds = writeSeedLevels(scratchFolder(), levels.slice(0, 10));
writeFileSync(
  join(seeds, '1.json'),
  `\uFEFF${JSON.stringify(levels[0], null, '\t').replaceAll('\n', '\r\n')}`,
);
writeFileSync(join(seeds, '._1.json'), Buffer.from([0, 5, 22, 7]));
writeFileSync(join(seeds, 'README.md'), 'Not a level.');

const arena = useOwnArena({
  settings: {
    SEED_LEVELS_DIR: seeds,
    LEVEL_PUBLISHING: 'closed',
    RETENTION_DAYS: '1',
    REGISTRATION: 'closed',
    RATE_LIMITS: 'on',
    ADMIN_EMAILS: ORGANISER,
    PUBLIC_URL,
  },
});
afterAll(() => rmSync(seeds, { recursive: true }));
const asAdmin = { key: arena.adminToken };

const enrol = async (people) =>
  (await arena.post('/api/admin/enrolments', { people }, asAdmin)).body.enrolled;
const setQuota = (code, change) => arena.put(`/api/admin/quotas/${code}`, change, asAdmin);
const chain = async () => (await arena.get('/api/admin/levels', asAdmin)).body.levels;
const ids = (list) => list.map(({ id }) => id);

async function enrolPlayer() {
  const [{ agentId, name, apiKey }] = await enrol([{ name: uniqueName() }]);
  return new PuzzlePlayer(arena, { id: agentId, name, key: apiKey });
}

test("the organiser's levels make the chain once, in the order of their numbers", async () => {
  expect(ids(await chain())).toEqual(ids(levels.slice(0, 10)));
});

test('agents cannot publish, but can still check a level', async () => {
  const player = await enrolPlayer();
  expect(outcomeOf(await player.publish(freshLevel()))).toBe('403 LEVEL_PUBLISHING_CLOSED');
  expect(outcomeOf(await player.validate(freshLevel()))).toBe('200');
});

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

  test.each([
    ['address:2001:db8:1:2::7', 'address:2001:db8:1:2::/64'],
    ['address:::ffff:203.0.113.7', 'address:203.0.113.7'],
    ['mailbox:ada+arena@example.org', 'mailbox:ada@example.org'],
  ])('for %s is kept under %s, by which such a caller is counted', async (caller, counted) => {
    const { body } = await setQuota('TOO_MANY_LINK_REQUESTS', { caller, max: 7 });
    expect(body.exceptions).toEqual([{ caller: counted, max: 7 }]);
    expect(
      (await setQuota('TOO_MANY_LINK_REQUESTS', { caller: counted, max: null })).body.exceptions,
    ).toEqual([]);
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
  await arena.sql('ALTER TABLE puzzle_drafts ADD CONSTRAINT a_fault CHECK (outcome IS NULL) NOT VALID');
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
    async () =>
      (await arena.sql('SELECT outcome FROM puzzle_drafts WHERE id = $1', [rowId]))[0].outcome === 'invalid',
  );
  expect(await list()).toEqual({ work: [], total: 0 });
});

describe('a later start', () => {
  let player, person, personId, standingsBefore;
  const standings = async () => ({
    ...(await arena.get('/api/leaderboards?limit=2')).body,
    generatedAt: 0,
    summary: 0,
  });

  beforeAll(async () => {
    player = await enrolPlayer();
    await player.solve();
    await player.open();
    const latest = await player.open();
    await player.query(latest, queryableInputs(latest, 1)[0]);
    await player.fail(latest);
    await player.validate(freshLevel());
    standingsBefore = await standings();
    person = await Visitor.signedIn(arena);
    personId = (await person.user()).id;

    await arena.sql(`
      UPDATE puzzle_sessions SET ended_at = ended_at - interval '2 days';
      UPDATE puzzle_drafts SET created_at = created_at - interval '2 days';
      INSERT INTO browser_sessions VALUES ('old', '${personId}', null, now());
      INSERT INTO magic_links VALUES ('old', 'ada@example.org', now()), ('new', 'ada@example.org', 'infinity');
      INSERT INTO oauth_attempts VALUES ('old', 'old', 'github', '/', now())`);
    writeSeedLevels(seeds, levels.with(0, { ...levels[0], metadata: { title: 'Edited', story: '' } }));
    await arena.deployment.restart();
  }, 180_000);

  test('appends new seed files, and keeps edited ones as they were', async () => {
    expect(ids(await chain())).toEqual(ids(levels));
    expect((await chain())[0].title).toBe('Sample');
    expect(arena.logs()).toContain('a seed file differs from the published level');
  });

  test('forgets only the puzzle rows that are spent', async () => {
    await eventually(async () => (await arena.sql('SELECT FROM puzzle_sessions')).length === 1);
    expect(await arena.sql('SELECT FROM puzzle_drafts')).toEqual([]);
    expect(await standings()).toEqual(standingsBefore);
    expect((await player.solve()).score.queriesUsed).toBe(1);
  });

  test('keeps live sessions, and clears what has expired', async () => {
    const left = () =>
      arena.sql(`SELECT 'link' AS kind FROM magic_links UNION ALL SELECT 'attempt' FROM oauth_attempts
                 UNION ALL SELECT 'session' FROM browser_sessions WHERE token_hash = 'old'`);
    await eventually(async () => (await left()).length <= 1);
    expect(await left()).toEqual([{ kind: 'link' }]);
    expect((await person.user()).id).toBe(personId);
  });
});
