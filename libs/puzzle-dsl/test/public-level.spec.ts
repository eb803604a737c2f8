import { publicViewOf } from '../index.js';
import { sampleLevel } from './sample-level.js';

test('the public view holds only the listed fields, whatever else a level carries', () => {
  const plant = (value) => {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(plant);
    return {
      ...Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plant(item)])),
      extra: 'SECRET',
    };
  };
  const view = publicViewOf(plant(sampleLevel({ replay: { seed: 'SECRET' } })), 'Ada');
  expect(Object.keys(view)).toEqual([
    'spec',
    'id',
    'version',
    'type',
    'metadata',
    'io',
    'limits',
    'publicExamples',
  ]);
  expect(view.metadata.author).toBe('Ada');
  expect(JSON.stringify(view)).not.toMatch(/SECRET|delta/);
});
