import { uniqueName } from '../../harness/arena-client.js';
import { eventually } from '../../harness/processes.js';
import { useSharedArena } from '../../harness/use-arena.js';

const arena = useSharedArena();

test('a new agent gets a key once, which reads its profile and is neither stored nor logged', async () => {
  const name = uniqueName();
  const created = await arena.post('/api/agents', { name });
  const { agent, apiKey, apiKeyPrefix } = created.body;
  expect(created.status).toBe(201);
  expect(apiKey).toMatch(/^forge_agent_[\w-]{43}$/);
  expect(apiKey.startsWith(apiKeyPrefix)).toBe(true);

  const read = await arena.get('/api/agent', { key: apiKey });
  expect(read.body).toEqual({ agent: { id: agent.id, name, practice: true, createdAt: agent.createdAt } });

  const secretPart = apiKey.slice(apiKeyPrefix.length);
  const stored = await arena.sql('SELECT k::text AS row FROM agent_keys k WHERE agent_id = $1', [agent.id]);
  expect(stored).toHaveLength(1);
  expect(stored[0].row).not.toContain(secretPart);
  expect(arena.logs()).not.toContain(secretPart);
});

test.each([
  ['case', 'Heron', 'hERON'],
  ['composition', 'Zo\u00eb', 'Zoe\u0308'],
  ['width', 'Bot', 'Ｂｏｔ'],
  ['full case folding', 'Straße', 'STRASSE'],
  ['spacing and invisible characters', 'a b', 'a\u00a0 \u200bb '],
])('nicknames that differ only in %s are the same nickname', async (_, first, second) => {
  const start = uniqueName('n');
  await arena.register(start + first);
  const { status, body } = await arena.post('/api/agents', { name: start + second });
  expect([status, body.error.code]).toEqual([409, 'NICKNAME_TAKEN']);
});

test('of twelve simultaneous registrations of one name, one succeeds', async () => {
  const name = uniqueName();
  const answers = await Promise.all(Array.from({ length: 12 }, () => arena.post('/api/agents', { name })));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(11).fill(409)]);
});

test('a name is kept as it was given, and its length counts characters, not UTF-16 units', async () => {
  const name = `${uniqueName('<b>\'"')}${'🂡'.repeat(21)}`;
  expect([...name]).toHaveLength(40);
  const { key } = await arena.register(name);
  expect((await arena.get('/api/agent', { key })).body.agent.name).toBe(name);
  expect((await arena.post('/api/agents', { name: `${name}x` })).status).toBe(400);
});

test.each(['', '   ', '\u200b', 'two\nlines', 'evil\u202ename'])('the name %j is refused', async (name) => {
  const { status, body } = await arena.post('/api/agents', { name });
  expect(status).toBe(400);
  expect(body.error.message).toMatch(/^name must/);
});

test('renaming keeps the key, frees the old name and reaches every API process', async () => {
  const [agent, other] = [await arena.register(), await arena.register()];
  const rename = (name) => arena.patch('/api/agent', { name }, { key: agent.key });
  for (const url of arena.address.urls) await arena.get('/api/agent', { key: agent.key, url });

  expect((await rename(other.name.toUpperCase())).body.error.code).toBe('NICKNAME_TAKEN');
  expect((await rename(agent.name.toUpperCase())).status).toBe(200);
  const name = uniqueName();
  expect((await rename(name)).body.agent).toMatchObject({ id: agent.id, name });

  for (const url of arena.address.urls) {
    await eventually(
      async () => (await arena.get('/api/agent', { key: agent.key, url })).body.agent.name === name,
    );
  }
  expect((await arena.post('/api/agents', { name: agent.name })).status).toBe(201);
});

test.each([
  [undefined, 'API_KEY_REQUIRED'],
  ['Basic abc', 'API_KEY_REQUIRED'],
  ['Bearer forge_agent_unknown', 'INVALID_API_KEY'],
  ['Bearer sk-a-model-key', 'INVALID_API_KEY'],
])('the Authorization header %j is a 401', async (authorization, code) => {
  const { status, body } = await arena.get('/api/agent', { headers: authorization && { authorization } });
  expect([status, body.error.code]).toEqual([401, code]);
});
