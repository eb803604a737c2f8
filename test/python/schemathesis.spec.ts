import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameOf, operationsOf } from '../e2e/admin/operations.js';
import { ROOT } from '../e2e/examples/run-example.js';
import { Visitor } from '../e2e/identity/visitor.js';
import { subjectFor } from '../fuzz/subjects.js';
import { BARE_ENVIRONMENT } from '../harness/deployment.js';
import { Mailbox } from '../harness/mailbox.js';
import { useModelProvider } from '../harness/model-provider.js';
import { OAuthProviders } from '../harness/oauth-providers.js';
import { useOwnArena } from '../harness/use-arena.js';
import { PYTHON } from './python-players.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const EXAMPLES = process.env.SCHEMATHESIS_EXAMPLES ?? '3';
const PHASES = process.env.SCHEMATHESIS_PHASES ?? 'examples,fuzzing';
const LONGEST_RUN_MS = 3_600_000;

// Whatever the arena could call is a stand-in on this machine.
let mailbox, signIn;
const models = useModelProvider();
const arena = useOwnArena(async () => {
  [mailbox, signIn] = await Promise.all([Mailbox.start(), OAuthProviders.start()]);
  return { settings: { ...models.addresses(), ...mailbox.settings, ...signIn.settings } };
});
afterAll(() => Promise.all([mailbox?.stop(), signIn?.stop()]));

const bearer = (key) => ({ Authorization: `Bearer ${key}` });

/** Operations that only read share what they are about, which has ended. The others each get a live one. */
async function subjectsOf(operations) {
  const made = new Map();
  const subjects = { admin: bearer(arena.adminToken) };
  for (const operation of operations) {
    const { method, path, 'x-access': access } = operation;
    const about = method === 'GET' ? (/^.*?\}/.exec(path)?.[0] ?? '') : nameOf(operation);
    if (!made.has(about)) {
      const needsPerson =
        method === 'GET' || /\{agentId\}|\/agents\/\{id\}/.test(path) || access.endsWith('person');
      const person = needsPerson ? await Visitor.signedIn(arena) : undefined;
      made.set(about, {
        person,
        known: await subjectFor(path, { arena, person, age: method === 'GET' ? 1 : 0 }),
      });
    }
    const { person, known } = made.get(about);
    const key = access === 'admin' || access === 'metrics' ? arena.adminToken : known.key;
    const headers = access.endsWith('person') ? { Cookie: person.cookie } : bearer(key);
    subjects[nameOf(operation)] = { headers, known };
  }
  return subjects;
}

function runSchemathesis(cwd) {
  const here = (file) => join(ROOT, 'test', 'python', file);
  const args = [
    ...['-B', '-m', 'schemathesis.cli', '--config-file', here('schemathesis.toml'), '--no-color'],
    ...['run', `${arena.url}/api/openapi.json`, '--url', arena.url],
    ...['--seed', String(SEED), '--max-examples', EXAMPLES, '--phases', PHASES],
  ];
  const env = { ...BARE_ENVIRONMENT, SCHEMATHESIS_HOOKS: here('schemathesis_hooks.py') };
  return new Promise((resolve) => {
    execFile(PYTHON, args, { cwd, env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, report: stdout + stderr }),
    );
  });
}

test(
  'Schemathesis finds no 500, and no answer outside the OpenAPI document',
  async () => {
    const { folder } = arena.address;
    const operations = operationsOf((await arena.get('/api/openapi.json')).body);
    writeFileSync(join(folder, 'subjects.json'), JSON.stringify(await subjectsOf(operations)));
    const { failed, report } = await runSchemathesis(folder);
    if (failed) throw new Error(report);
    if (process.env.SCHEMATHESIS_EXAMPLES) console.log(report);

    expect(arena.logs()).not.toContain('"level":"error"');
    expect(await arena.sql('SELECT FROM qualifier_seats WHERE webhook_url IS NOT NULL')).toEqual([]);
    // A run that only ever met refusals would show nothing.
    const answers = readFileSync(join(folder, 'answers.txt'), 'utf8').split('\n');
    const accepted = new Set(answers.filter((line) => /^[23]/.test(line)).map((line) => line.slice(4)));
    const neverAccepted = operations.map(nameOf).filter((name) => !accepted.has(name));
    expect(neverAccepted.slice(Math.floor(operations.length / 5))).toEqual([]);
  },
  LONGEST_RUN_MS,
);
