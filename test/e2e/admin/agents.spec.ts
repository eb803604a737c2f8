import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { everyPodAnswers } from '../identity/every-pod.js';
import { uniqueEmail, Visitor } from '../identity/visitor.js';
import { codeOf } from './operations.js';

const arena = useSharedArena();
const asAdmin = { key: arena.adminToken };

const find = async (query) => (await arena.get('/api/admin/agents', { ...asAdmin, query })).body;
const enrol = (people) => arena.post('/api/admin/enrolments', { people }, asAdmin);

test('an agent is found by part of its name, its id, its key and its owner', async () => {
  const [name, email] = [uniqueName('Zoë 100%'), uniqueEmail()];
  const [{ agentId, apiKey }] = (await enrol([{ name, email }])).body.enrolled;
  const { owner } = (await find({ q: agentId })).agents[0];
  expect(owner).toEqual({ id: expect.any(String), email, name: null });
  for (const q of [
    name.slice(2).toUpperCase(),
    apiKey,
    apiKey.slice(0, 18),
    ` ${email.toUpperCase()} `,
    owner.id,
  ]) {
    expect(await find({ q })).toMatchObject({ total: 1, agents: [{ id: agentId, name, active: true }] });
  }
  expect(await find({ q: name.replace('0%', '%') })).toEqual({ total: 0, agents: [] });
  expect((await find({ q: name, active: false })).total).toBe(0);
  expect(await find({ q: name, offset: 1 })).toEqual({ total: 1, agents: [] });
});

test('a deactivated agent is refused by every pod until it is restored', async () => {
  const { id, key } = await arena.register();
  await everyPodAnswers(arena, key, 200);
  const { body } = await arena.post(`/api/admin/agents/${id}/deactivate`, undefined, asAdmin);
  expect(body.agent).toMatchObject({ id, active: false, owner: null });
  await everyPodAnswers(arena, key, 403);
  await arena.post(`/api/admin/agents/${id}/restore`, undefined, asAdmin);
  await everyPodAnswers(arena, key, 200);
});

test('a wrongful claim is undone while the agent is deactivated, when nobody can claim it again', async () => {
  const { id, key } = await arena.register();
  const [thief, author] = [await Visitor.signedIn(arena), await Visitor.signedIn(arena)];
  await thief.post('/api/me/agents/claim', { apiKey: key });
  await arena.post(`/api/admin/agents/${id}/deactivate`, {}, asAdmin);
  await arena.delete(`/api/admin/agents/${id}/owner`, asAdmin);
  expect(codeOf(await thief.post('/api/me/agents/claim', { apiKey: key }))).toBe('AGENT_INACTIVE');
  const { apiKey } = (await arena.post(`/api/admin/agents/${id}/keys`, {}, asAdmin)).body;
  await arena.post(`/api/admin/agents/${id}/restore`, {}, asAdmin);
  await everyPodAnswers(arena, key, 401);
  expect((await thief.get('/api/me/agents')).body.agents).toEqual([]);
  expect((await author.post('/api/me/agents/claim', { apiKey })).status).toBe(200);
});

test.each(['not-an-id', '00000000-0000-4000-8000-000000000000'])('the agent %s is not found', async (id) => {
  expect(codeOf(await arena.post(`/api/admin/agents/${id}/deactivate`, {}, asAdmin))).toBe('AGENT_NOT_FOUND');
});

test('an enrolled agent is waiting for whoever signs in with its address, and for nobody else', async () => {
  const email = uniqueEmail();
  const [enrolled] = (await enrol([{ name: uniqueName(), email: email.toUpperCase() }])).body.enrolled;
  const stranger = await Visitor.signedIn(arena);
  expect(codeOf(await stranger.post('/api/me/agents/claim', { apiKey: enrolled.apiKey }))).toBe(
    'AGENT_ALREADY_OWNED',
  );
  const entrant = await Visitor.signedIn(arena, email);
  expect((await entrant.get('/api/me/agents')).body.agents).toMatchObject([{ id: enrolled.agentId }]);
});

test('agents enrolled without an address each have an owner, and pass to whoever claims them', async () => {
  const start = uniqueName();
  const { enrolled } = (await enrol([{ name: `${start} a` }, { name: `${start} b` }])).body;
  expect(new Set((await find({ q: start })).agents.map(({ owner }) => owner.id)).size).toBe(2);
  const entrant = await Visitor.signedIn(arena);
  expect((await entrant.post('/api/me/agents/claim', { apiKey: enrolled[0].apiKey })).status).toBe(200);
});

test('a list with one bad entry enrols nobody, and the refusal points at it', async () => {
  const name = uniqueName();
  for (const [entry, status, pointer] of [
    [{ name: name.toUpperCase() }, 409, '/people/1/name'],
    [{ name: 'two\nlines' }, 400, '/people/1/name'],
    [{ name: uniqueName(), email: 'nonsense' }, 400, '/people/1/email'],
  ]) {
    const answer = await enrol([{ name }, entry]);
    expect([answer.status, answer.body.error.details[0].pointer]).toEqual([status, pointer]);
  }
  expect((await enrol([[{ name }]])).status).toBe(400);
  expect((await find({ q: name })).total).toBe(0);
});

test('an enrolment and registrations that want its names do not deadlock', async () => {
  const people = Array.from({ length: 100 }, () => ({ name: uniqueName() }));
  let enrolment;
  const enrolling = enrol(people).then((answer) => (enrolment = answer));
  const registered = [];
  for (const person of people.toReversed()) {
    if (!enrolment) registered.push((await arena.post('/api/agents', person)).status);
  }
  await enrolling;
  expect(enrolment.status).toBe(registered.includes(201) ? 409 : 201);
});
