import { randomUUID } from 'node:crypto';
import { Mailbox } from '../../harness/mailbox.js';
import { useOwnArena } from '../../harness/use-arena.js';
import { Visitor } from '../identity/visitor.js';
import { createMatch, remote } from '../poker/driver.js';
import { PuzzlePlayer } from '../puzzle-chain/driver.js';
import { openTable } from '../qualifier/driver.js';
import { bodyExamples, parameterExamples } from './console-examples.js';
import { fillPath, nameOf, operationsOf } from './operations.js';

let mailbox;
const arena = useOwnArena(async () => ({ apis: 1, settings: (mailbox = await Mailbox.start()).settings }));
afterAll(() => mailbox?.stop());

/** What only the reader can supply: the ids and keys of things that exist. The first pattern that fits a path is used. */
const SUBJECTS = [
  [/^\/api\/me\/agents\/claim/, async () => ({ body: { apiKey: (await arena.register()).key } })],
  [
    /^\/api\/me\/agents\/\{/,
    async ({ person, agent }) => {
      await person.post('/api/me/agents/claim', { apiKey: agent.key });
      return { id: agent.id };
    },
  ],
  [/^\/api\/admin\/agents\/\{/, ({ agent }) => ({ id: agent.id })],
  [/^\/api\/sessions\/\{/, async ({ agent }) => ({ id: (await new PuzzlePlayer(arena, agent).open()).id })],
  [
    /^\/api\/matches\/\{/,
    async ({ agent }) => {
      const players = [{ name: agent.name, agentId: agent.id }, remote()];
      return { id: (await createMatch(arena, { players }, { key: agent.key })).matchId };
    },
  ],
  [/^\/api\/admin\/levels\/\{/, () => ({ id: 12 })],
  [
    /^\/v1\/matches\/\{/,
    async () => {
      const [seat] = await openTable(arena);
      return { id: seat.matchId, key: seat.agent.key };
    },
  ],
  [
    /^\/api\/admin\/qualifier\/matches\/\{/,
    async () => {
      const [seat] = await openTable(arena);
      await seat.act(1, { verb: 'guard', args: {}, say: 'Hello.', diary: 'Holding still.' });
      await seat.reach(2);
      await seat.abort();
      return { id: seat.matchId };
    },
  ],
];

/** Sends an example as the console would, and says what was wrong, if anything. */
async function send(operation, example, person) {
  // The arena might call such an address.
  if (/"https?:\/\//.test(JSON.stringify(example))) return 'it names an outside address';
  const { method, path, 'x-access': access } = operation;
  const agent = await arena.register();
  const subject = await SUBJECTS.find(([pattern]) => pattern.test(path))?.[1]({ person, agent });
  const inPath = parameterExamples(operation, 'path');
  const url = fillPath(path, (name) => inPath[name] ?? subject?.id ?? randomUUID());
  const { status, text } = await (access === 'person' ? person : arena).request(method, url, {
    key: access === 'admin' ? arena.adminToken : (subject?.key ?? agent.key),
    headers: parameterExamples(operation, 'header'),
    query: { ...parameterExamples(operation, 'query'), ...subject?.query },
    body: example && { ...example, ...subject?.body },
  });
  // Without a real id, a route can only show that it found no fault with the request itself.
  const lacksId = !subject && url !== fillPath(path, (name) => inPath[name]);
  return status < 400 || (lacksId && status === 404) ? undefined : `${status} ${text.slice(0, 300)}`;
}

test('every request example in the console is accepted as it stands', async () => {
  const document = (await arena.get('/api/openapi.json')).body;
  const person = await Visitor.signedIn(arena);
  const needsNoInput = ({ method, path, parameters = [], 'x-access': access }) =>
    method === 'GET' &&
    !path.includes('{') &&
    access !== 'metrics' &&
    !parameters.some(({ required }) => required);
  const operations = operationsOf(document)
    .filter((operation) => operation.requestBody || needsNoInput(operation))
    // An admin's example may close what the others need.
    .sort((a, b) => (a['x-access'] === 'admin') - (b['x-access'] === 'admin'));
  expect(operations.length).toBeGreaterThan(40);

  const refused = {};
  for (const operation of operations) {
    for (const [name, example] of bodyExamples(operation, document)) {
      const flaw = await send(operation, example, person);
      if (flaw) refused[`${nameOf(operation)} (${name})`] = flaw;
    }
  }
  expect(refused).toEqual({});
});
