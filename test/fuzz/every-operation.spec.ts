import fc from 'fast-check';
import { nameOf, operationsOf } from '../e2e/admin/operations.js';
import { Visitor } from '../e2e/identity/visitor.js';
import { Mailbox } from '../harness/mailbox.js';
import { useOwnArena } from '../harness/use-arena.js';
import { requestsFor, toSend } from './requests.js';
import { subjectFor } from './subjects.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const SUBJECTS_PER_OPERATION = Number(process.env.FUZZ_ROUNDS ?? 2);
const REQUESTS_PER_SUBJECT = 20;

let mailbox;
const arena = useOwnArena(async () => ({ settings: (mailbox = await Mailbox.start()).settings }));
afterAll(() => mailbox?.stop());

/** Ends what a request started, so that long play does not slow the rest. */
async function callOff({ status, body }, key) {
  if (status === 201 && body.matchId) {
    await arena.post(`/api/admin/poker/matches/${body.matchId}/abort`, undefined, { key: arena.adminToken });
  }
  if (status === 202 && body.candidate)
    await arena.post(`/api/evaluations/${body.id}/cancel`, undefined, { key });
  if (status === 202 && body.format)
    await arena.post(`/api/tournaments/${body.id}/cancel`, undefined, { key });
}

// The client throws on a 500, and on any response that does not fit the document.
async function fuzz(operation, document, age, findings) {
  const person = await Visitor.signedIn(arena);
  const known = await subjectFor(operation.path, { arena, person, age });
  const access = operation['x-access'];
  const key = access === 'admin' || access === 'metrics' ? arena.adminToken : known.key;
  const client = access.endsWith('person') ? person : arena;
  const numRuns = operation.parameters?.length || operation.requestBody ? REQUESTS_PER_SUBJECT : 1;

  const requests = fc.sample(requestsFor(operation, document, known), { seed: SEED * 1000 + age, numRuns });
  const send = async (request) => {
    const [path, options] = toSend(operation, request);
    const answer = await client.request(operation.method, path, { key, ...options });
    findings.neverAccepted[nameOf(operation)] &&= answer.status >= 400;
    await callOff(answer, key);
  };
  const note = (request) => (error) =>
    findings.faults.push(`${JSON.stringify(request).slice(0, 400)}\n${error.message.slice(0, 1200)}`);
  await Promise.all(requests.map((request) => send(request).catch(note(request))));
}

test(
  'valid and nearly valid requests to every operation get no 500, and every answer fits its schema',
  async () => {
    const document = (await arena.get('/api/openapi.json')).body;
    // An admin's request may close what the others need.
    const operations = operationsOf(document).sort(
      (a, b) => (a['x-access'] === 'admin') - (b['x-access'] === 'admin'),
    );
    const findings = {
      faults: [],
      neverAccepted: Object.fromEntries(operations.map((each) => [nameOf(each), true])),
    };
    for (const operation of operations) {
      for (let age = 0; age < SUBJECTS_PER_OPERATION; age++) await fuzz(operation, document, age, findings);
    }

    expect(findings.faults).toEqual([]);
    expect(arena.logs()).not.toContain('"level":"error"');
    // A generator that only ever met refusals would show nothing.
    const neverAccepted = Object.keys(findings.neverAccepted).filter((name) => findings.neverAccepted[name]);
    expect(neverAccepted.slice(Math.floor(operations.length / 10))).toEqual([]);
  },
  SUBJECTS_PER_OPERATION * 200_000,
);
