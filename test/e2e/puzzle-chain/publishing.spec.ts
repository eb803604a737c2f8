import { randomInt, randomUUID } from 'node:crypto';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { largestLevel, steps } from '../../../libs/puzzle-dsl/test/sample-level.js';
import { uniqueName } from '../../harness/arena-client.js';
import { useSharedArena } from '../../harness/use-arena.js';
import { countOutcomes, freshLevel, outcomeOf, PuzzlePlayer } from './driver.js';

const arena = useSharedArena();

const stored = (level) => arena.sql('SELECT * FROM puzzle_levels WHERE level_id = $1', [level.id]);

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (typeof value !== 'object') return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withKeysReversed(inner)]);
  return Object.fromEntries(entries.reverse());
}

test("a level is appended under its agent's name, whatever author and difficulty it claims", async () => {
  const author = await PuzzlePlayer.join(arena);
  const metadata = { title: 'Mine', story: '', author: 'Someone else', difficulty: { any: 'thing' } };
  const level = freshLevel({ metadata });
  const { status, body } = await author.publish(level);
  expect(status).toBe(201);
  expect(body).toMatchObject({
    published: true,
    replayed: false,
    publication: {
      id: level.id,
      version: 1,
      title: 'Mine',
      author: author.agent.name,
      authorAgentId: author.agent.id,
    },
  });
  expect(body.chain.frontierPosition).toBeGreaterThanOrEqual(body.publication.position);
  expect((await stored(level))[0].package.metadata).toEqual({ title: 'Mine', story: '', tags: [] });
});

test('a package may carry fields with any name', async () => {
  const author = await PuzzlePlayer.join(arena);
  const level = freshLevel({ constructor: { toString: 1 }, position: 1, disabled: true });
  expect(outcomeOf(await author.publish(level))).toBe('201');
  const [row] = await stored(level);
  expect(row.disabled).toBe(false);
  expect(Object.keys(row.package)).toEqual(Object.keys(freshLevel()));
});

test('a key replays its publication for the same body in any order, and for no other body', async () => {
  const [author, other] = [await PuzzlePlayer.join(arena), await PuzzlePlayer.join(arena)];
  const [level, key] = [freshLevel(), randomUUID()];
  const { publication } = (await author.publish(level, key)).body;
  await arena.patch('/api/agent', { name: uniqueName() }, { key: author.agent.key });

  const withIgnoredFields = { ...level, metadata: { ...level.metadata, author: 'x', difficulty: 'hard' } };
  for (const same of [level, withKeysReversed(level), withIgnoredFields]) {
    expect(await author.publish(same, key)).toMatchObject({
      status: 200,
      body: { replayed: true, publication },
    });
  }
  expect(outcomeOf(await author.publish({ ...level, version: 2 }, key))).toBe('409 IDEMPOTENCY_KEY_REUSED');
  expect(outcomeOf(await other.publish(freshLevel(), key))).toBe('201');
});

test('the key is required, and must be well formed', async () => {
  const author = await PuzzlePlayer.join(arena);
  expect(outcomeOf(await author.post('/api/levels', { level: freshLevel() }))).toBe(
    '400 IDEMPOTENCY_KEY_REQUIRED',
  );
  for (const key of ['1234567', 'with a space', 'k'.repeat(129)]) {
    expect(outcomeOf(await author.publish(freshLevel(), key))).toBe('400 INVALID_IDEMPOTENCY_KEY');
  }
});

test('20 simultaneous retries of one key append one level', async () => {
  const author = await PuzzlePlayer.join(arena);
  const [level, key] = [freshLevel(), randomUUID()];
  const answers = await Promise.all(Array.from({ length: 20 }, () => author.publish(level, key)));
  expect(countOutcomes(answers)).toEqual({ 201: 1, 200: 19 });
  const [{ position }] = await stored(level);
  expect(answers.map(({ body }) => body.publication.position)).toEqual(Array(20).fill(position));
});

test('both routes list every problem at once, and a refusal leaves the key free for the mended level', async () => {
  const author = await PuzzlePlayer.join(arena);
  const [level, key] = [freshLevel(), randomUUID()];
  const broken = { ...level, id: 'Not An Id', version: 0, publicExamples: [{ input: [1], output: [0] }] };
  for (const answer of [await author.validate(broken), await author.publish(broken, key)]) {
    expect(outcomeOf(answer)).toBe('400 INVALID_LEVEL');
    const pointers = answer.body.error.details.map(({ pointer }) => pointer);
    expect(pointers).toEqual(['/id', '/version', '/publicExamples/0/output']);
  }
  expect(outcomeOf(await author.publish(level, key))).toBe('201');
});

test('a body that is not {level} is an invalid level', async () => {
  const author = await PuzzlePlayer.join(arena);
  const headers = { 'idempotency-key': randomUUID() };
  for (const body of [
    freshLevel(),
    {},
    [],
    { level: null },
    { level: {} },
    { level: freshLevel(), position: 1 },
  ]) {
    expect(outcomeOf(await author.post('/api/levels', body, { headers }))).toBe('400 INVALID_LEVEL');
  }
  expect((await author.validate(freshLevel({ padding: 'x'.repeat(300_000) }))).status).toBe(413);
});

test('duplicates are refused by id and by behaviour, without naming the match, but not in a dry run', async () => {
  const author = await PuzzlePlayer.join(arena);
  const sameId = freshLevel({ id: 'birthday', version: 2 });
  const respelled = freshLevel({
    pipeline: steps('add 3, reverse, add 4, reverse'),
    input: { maxValue: 900 },
  });
  expect(outcomeOf(await author.publish(sameId))).toBe('409 DUPLICATE_LEVEL_ID');
  expect((await author.publish(respelled)).body.error).toEqual({
    code: 'DUPLICATE_LEVEL_CONTENT',
    message: expect.not.stringMatching(/birthday|\d/i),
  });
  for (const level of [sameId, respelled]) expect(outcomeOf(await author.validate(level))).toBe('200');
  expect(await stored(respelled)).toEqual([]);
});

test('of one rule sent by many at once, one gets in, and rules that only look alike all do', async () => {
  const author = await PuzzlePlayer.join(arena);
  const threshold = randomInt(100, 900_000);
  const above = (offset) =>
    freshLevel({ pipeline: steps(`filter greater ${threshold + offset}`), input: { maxValue: 1_000_000 } });
  const answers = await Promise.all([0, 0, 0, 1, 1, 2].map((offset) => author.publish(above(offset))));
  expect(countOutcomes(answers)).toEqual({ 201: 3, '409 DUPLICATE_LEVEL_CONTENT': 3 });
});

test('the trial run is at least 200 x 3, and as long as the package asks', async () => {
  const author = await PuzzlePlayer.join(arena);
  const modest = await author.validate(largestLevel({ validation: { samples: 1, repeats: 1 } }));
  expect(modest.body).toEqual({ valid: true, trial: { samples: 200, repeats: 3 } });
  const thorough = await author.validate(freshLevel({ validation: { samples: 2000, repeats: 10 } }));
  expect(thorough.body.trial).toEqual({ samples: 2000, repeats: 10 });
});

test('the package in the served reference fits the served schema and validates', async () => {
  const level = JSON.parse(/```json\n(.*?)```/s.exec((await arena.get('/spec/dsl.md')).text)[1]);
  const fitsSchema = new Ajv2020().compile((await arena.get('/spec/puzzle.schema.json')).body);
  expect([fitsSchema(level), fitsSchema({ ...level, private: {} })]).toEqual([true, false]);
  expect(outcomeOf(await (await PuzzlePlayer.join(arena)).validate(level))).toBe('200');
});

test("the quickstart uses this arena's address, and only routes that exist", async () => {
  const { text } = await arena.get('/docs/agent-quickstart');
  expect(text).toContain(`curl ${arena.url}/api/agents`);
  const { paths } = (await arena.get('/api/openapi.json')).body;
  const mentioned = text.replaceAll('$SESSION', '{sessionId}').match(/\/(api|spec)\/[\w/{}.]+/g);
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(mentioned));
});
