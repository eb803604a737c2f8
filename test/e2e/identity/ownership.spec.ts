import { randomUUID } from 'node:crypto';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { everyPodAnswers } from './every-pod.js';
import { Visitor } from './visitor.js';

const arena = useSharedArena();

async function ownerWithAgent() {
  const owner = await Visitor.signedIn(arena);
  const { agent, apiKey } = (await owner.post('/api/me/agents', { name: uniqueName() })).body;
  return { owner, agent, apiKey, keysPath: `/api/me/agents/${agent.id}/keys` };
}

test("a person's new agent plays with its key and is listed without it", async () => {
  const { owner, agent, apiKey } = await ownerWithAgent();
  expect((await arena.get('/api/agent', { key: apiKey })).body.agent.id).toBe(agent.id);
  expect(agent.keys).toMatchObject([{ prefix: apiKey.slice(0, 18) }]);
  const { body, text } = await owner.get('/api/me/agents');
  expect(body).toEqual({ agents: [agent], canCreate: true });
  expect(text).not.toContain(apiKey);
  expect((await owner.post('/api/me/agents', { name: agent.name })).body.error.code).toBe('NICKNAME_TAKEN');
});

test('of several people who claim an agent at once, one gets it, and may say so again', async () => {
  const { id, key } = await arena.register();
  const people = await Promise.all([1, 2, 3, 4].map(() => Visitor.signedIn(arena)));
  const claim = (person, apiKey = key) => person.post('/api/me/agents/claim', { apiKey });
  const statuses = (await Promise.all(people.map((person) => claim(person)))).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
  expect((await claim(people[statuses.indexOf(200)], ` ${key}\r\n`)).body.agent.id).toBe(id);
  expect((await claim(people[0], 'forge_agent_unknown')).body.error.code).toBe('UNKNOWN_API_KEY');
});

test('a rotated key is refused by every pod and claims nothing', async () => {
  const { owner, apiKey, keysPath } = await ownerWithAgent();
  await everyPodAnswers(arena, apiKey, 200);
  const rotated = (await owner.post(keysPath)).body;
  await everyPodAnswers(arena, apiKey, 401);
  await everyPodAnswers(arena, rotated.apiKey, 200);
  expect((await owner.post('/api/me/agents/claim', { apiKey })).status).toBe(404);
});

test('racing rotations leave one key', async () => {
  const { owner, keysPath } = await ownerWithAgent();
  await Promise.all(Array.from({ length: 6 }, () => owner.post(keysPath)));
  expect((await owner.get('/api/me/agents')).body.agents[0].keys).toHaveLength(1);
});

test('up to ten keys work side by side, and are revoked one by one', async () => {
  const { owner, agent, apiKey, keysPath } = await ownerWithAgent();
  const added = [];
  while (added.length < 10) added.push(await owner.post(keysPath, { keepOthers: true }));
  expect(added.pop().body.error.code).toBe('TOO_MANY_KEYS');
  await everyPodAnswers(arena, apiKey, 200);

  expect((await owner.delete(`${keysPath}/${agent.keys[0].id}`)).body.agent.keys).toHaveLength(9);
  await everyPodAnswers(arena, apiKey, 401);
  await everyPodAnswers(arena, added[0].body.apiKey, 200);
});

test("nobody touches another person's agent or keys", async () => {
  const [mine, theirs] = [await ownerWithAgent(), await ownerWithAgent()];
  const theirKey = theirs.agent.keys[0].id;
  const answers = [
    await mine.owner.post(theirs.keysPath),
    await mine.owner.delete(`${theirs.keysPath}/${theirKey}`),
    await mine.owner.delete(`${mine.keysPath}/${theirKey}`),
    await mine.owner.delete(`${mine.keysPath}/not-an-id`),
    await mine.owner.post(`/api/me/agents/${randomUUID()}/keys`),
    await mine.owner.post('/api/me/agents/not-an-id/keys'),
  ];
  expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(404));
  expect((await arena.get('/api/agent', { key: theirs.apiKey })).status).toBe(200);
});
