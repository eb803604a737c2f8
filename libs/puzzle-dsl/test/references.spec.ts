import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { dslReference, levelJsonSchema, validateLevel } from '../index.js';
import { STEP_TABLE } from '../steps/step-table.js';
import { anyPipeline } from './arbitraries.js';
import { sampleLevel } from './sample-level.js';

const fitsSchema = new Ajv().compile(levelJsonSchema());
const withSteps = (pipeline) => sampleLevel({ private: { oracle: { pipeline } } });

test('the JSON Schema accepts every well-formed pipeline', () => {
  fc.assert(
    fc.property(anyPipeline, (pipeline) => fitsSchema(withSteps(pipeline))),
    { seed: 6 },
  );
});

test.each([
  ['no steps', withSteps([])],
  ['13 steps', withSteps(Array(13).fill({ op: 'abs' }))],
  ['an unknown step', withSteps([{ op: 'shuffle' }])],
  ['a parameter out of range', withSteps([{ op: 'mod', value: 1 }])],
  ['a stray parameter', withSteps([{ op: 'filter', test: 'odd', value: 1 }])],
  ['no examples', sampleLevel({ publicExamples: [] })],
  ['no pipeline', withSteps(undefined)],
  ['no replay', sampleLevel({ replay: undefined })],
  ['a short id', sampleLevel({ id: 'ab' })],
])('the JSON Schema and the validator both refuse %s', (_, level) => {
  expect([fitsSchema(level), validateLevel(level).valid]).toEqual([false, false]);
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(Array.isArray(value) ? [] : [[...path, key]]),
    ...pathsIn(inner, [...path, key]),
  ]);
}

test.each(pathsIn(sampleLevel()).map((path) => [path.join('/'), path]))(
  'the JSON Schema and the validator agree on whether %s is required',
  (_, path) => {
    const level = structuredClone(sampleLevel());
    delete path.slice(0, -1).reduce((parent, key) => parent[key], level)[path.at(-1)];
    expect(fitsSchema(level)).toBe(validateLevel(level).valid);
  },
);

test('a version may be any positive integer, such as a date', () => {
  const level = sampleLevel({ version: 20270131 });
  expect([fitsSchema(level), validateLevel(level).valid]).toEqual([true, true]);
});

test('the reference has a section for every step, with its parameters and a computed result', () => {
  expect(dslReference().match(/(?<=^### ).*/gm)).toEqual(Object.keys(STEP_TABLE));
  expect(dslReference()).toContain(
    'Parameters: `step` (integer, at least 2), `offset` (integer, at least 0).',
  );
  expect(dslReference()).toContain('`{"op":"mod","value":5}` gives `[3,3,3,2,0,3,3]`');
});

test('the package shown in the reference is valid', () => {
  const level = JSON.parse(dslReference().match(/```json\n(.*?)```/s)[1]);
  expect([fitsSchema(level), validateLevel(level).valid]).toEqual([true, true]);
});
