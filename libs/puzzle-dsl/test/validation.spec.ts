import fc from 'fast-check';
import { asSubmitted, validateLevel } from '../index.js';
import { largestLevel, sampleLevel, steps } from './sample-level.js';

const problemsOf = (level) =>
  Object.fromEntries(validateLevel(level).problems.map(({ pointer, message }) => [pointer, message]));

const withSteps = (...pipeline) => sampleLevel({ private: { oracle: { pipeline } } });

test('a sound level passes, and gains empty tags', () => {
  const { valid, level, trial } = validateLevel(sampleLevel());
  expect([valid, level.metadata.tags, trial]).toEqual([true, [], { samples: 200, repeats: 3 }]);
});

test('a package can raise the trial run but not lower it', () => {
  expect(validateLevel(largestLevel()).trial).toEqual({ samples: 2_000, repeats: 10 });
  for (const validation of [{ samples: 1, repeats: 1 }, {}]) {
    expect(validateLevel(sampleLevel({ validation })).trial).toEqual({ samples: 200, repeats: 3 });
  }
});

test('problems of structure and of meaning are reported together', () => {
  const level = sampleLevel({
    id: 'Not An Id',
    metadata: { title: 7 },
    limits: { maxQueries: 101, maxGuesses: 2 },
    publicExamples: [
      { input: [3, -1, 4], output: [1, 1] },
      { input: [21], output: [] },
      { input: [1.5], output: [] },
    ],
  });
  level.io.output.kind = 'tuple-array';
  expect(problemsOf(level)).toEqual({
    '/id': expect.stringContaining('lower-case letters'),
    '/metadata/title': 'Must be text, not 7.',
    '/metadata/story': 'Is missing. Add it as text.',
    '/limits/maxQueries': 'Must be at most 100, not 101.',
    '/limits/maxGuesses': expect.stringContaining('Remove it'),
    '/io/output/kind': 'Must be "integer-array", because the last step is not "rle".',
    '/publicExamples/0/output': expect.stringContaining('Must be [1,0]'),
    '/publicExamples/1/input': 'Every item must be an integer from -20 to 20, but item 0 is 21.',
    '/publicExamples/2/input/0': 'Must be an integer, not 1.5.',
  });
});

test.each([
  [{ op: 'shuffle' }, '/op', /one of "add", .*"rle", not "shuffle"/],
  [{}, '/op', /Is missing/],
  ['reverse', '', /Must be an object/],
  [{ op: 'mod', value: 1 }, '/value', /at least 2/],
  [{ op: 'add', value: 1e20 }, '/value', /at most 1000000/],
  [{ op: 'add', value: '3' }, '/value', /an integer, not "3"/],
  [{ op: 'clamp', min: 2, max: 1 }, '/max', /at least "min"/],
  [{ op: 'filter', test: 'prime' }, '/test', /one of "even", "odd", "greater", "less"/],
  [{ op: 'filter', test: 'less' }, '/value', /Is missing/],
  [{ op: 'filter', test: 'odd', value: 1 }, '/value', /Remove it/],
  [{ op: 'abs', 'a/b~': 1 }, '/a~1b~0', /Remove it/],
])('the step %j is refused at "%s"', (step, place, sentence) => {
  expect(problemsOf(withSteps(step))).toEqual({
    [`/private/oracle/pipeline/0${place}`]: expect.stringMatching(sentence),
  });
});

test('rle is refused anywhere but last', () => {
  expect(problemsOf(withSteps({ op: 'rle' }, { op: 'abs' }))).toEqual({
    '/private/oracle/pipeline/0': expect.stringContaining('last step'),
  });
});

test('input ranges that run backwards are refused', () => {
  const level = sampleLevel({ input: { minItems: 5, maxItems: 4, minValue: 3, maxValue: 2 } });
  expect(Object.keys(problemsOf(level))).toEqual(['/io/input/maxItems', '/io/input/maxValue']);
});

test('the input space must hold the examples, challenges and queries together', () => {
  const tiny = (maxQueries) =>
    sampleLevel({
      pipeline: steps('reverse'),
      input: { maxItems: 3, minValue: 0, maxValue: 1 },
      limits: { maxQueries },
    });
  expect(validateLevel(tiny(6)).valid).toBe(true);
  expect(problemsOf(tiny(7))).toEqual({ '/io/input': expect.stringMatching(/only 15 .* need 16/) });
});

test.each([
  ['drop 10', /Gave \[\] for all 200/],
  ['reverse, reverse', /unchanged/],
  ['clamp -20 20', /unchanged/],
])('"%s" leaves nothing to discover and is refused', (text, sentence) => {
  expect(problemsOf(sampleLevel({ pipeline: steps(text) }))).toEqual({
    '/private/oracle/pipeline': expect.stringMatching(sentence),
  });
});

test('the trial run reaches the extremes that random inputs would miss', () => {
  const level = sampleLevel({
    pipeline: steps('clamp 0 999999'),
    input: { minValue: 0, maxValue: 1_000_000 },
  });
  expect(validateLevel(level).valid).toBe(true);
});

test.each(['a\0b', 'a\ud800b'])('the text %j, which a database cannot store, is refused', (title) => {
  expect(problemsOf(sampleLevel({ metadata: { title, story: '' } }))).toEqual({
    '/metadata/title': expect.stringContaining('NUL'),
  });
});

test("an author's own fields and the difficulty are not kept", () => {
  const metadata = { title: 'T', story: 'S', difficulty: 'easy', mood: 'grim' };
  const { level } = validateLevel(sampleLevel({ metadata, notes: 'mine' }));
  expect(JSON.stringify(level)).not.toMatch(/easy|grim|mine/);
});

test('difficulty and author are checked in a source file, and ignored in a submission', () => {
  const level = sampleLevel({ metadata: { title: 'T', story: 'S', difficulty: 'absurd', author: 7 } });
  expect(Object.keys(problemsOf(level))).toEqual(['/metadata/author', '/metadata/difficulty']);
  expect(validateLevel(asSubmitted(level)).level.metadata).toEqual({ title: 'T', story: 'S', tags: [] });
});

test('a huge package gets a short answer', () => {
  const junk = Array(200_000).fill('x'.repeat(1_000));
  const limits = Object.fromEntries(junk.slice(0, 5_000).map((key, index) => [index + key, 1]));
  const { problems } = validateLevel(
    sampleLevel({ limits, publicExamples: Array(50).fill({ input: junk, output: junk }) }),
  );
  expect(problems).toHaveLength(100);
  expect(problems.at(-1).message).toContain('more problems');
  expect(JSON.stringify(problems).length).toBeLessThan(20_000);
});

test('any JSON in any place gets a verdict, never an exception', () => {
  const placesIn = (value, path = []) => [
    path,
    ...(typeof value === 'object'
      ? Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key]))
      : []),
  ];
  const places = placesIn({ level: sampleLevel() }).slice(1);
  const property = fc.property(fc.constantFrom(...places), fc.jsonValue(), (path, value) => {
    const body = structuredClone({ level: sampleLevel() });
    path.slice(0, -1).reduce((parent, key) => parent[key], body)[path.at(-1)] = value;
    const verdict = validateLevel(asSubmitted(body.level));
    return (
      verdict.valid ||
      verdict.problems.every(({ message }) => /^["A-Z].*\.$/s.test(message) && !message.startsWith('Invalid'))
    );
  });
  fc.assert(property, { seed: 3, numRuns: 1_000 });
});
