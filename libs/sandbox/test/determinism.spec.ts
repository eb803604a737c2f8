import { randomKeyOf } from '#libs/players';
import { Seed } from '#libs/seeded-random';
import { valueOf } from './sandboxes.js';

const keyed = (key) => ({ randomKey: randomKeyOf(Seed.from('test').stream(key)) });

describe('a decision depends only on earlier ones, its view and its key', () => {
  it('draws the same numbers for a key in every release, and others for another key', async () => {
    const draws = '[Math.random(), Math.random()]';
    expect(await valueOf(draws, keyed(0))).toMatchInlineSnapshot(`
     [
       0.30702289775945246,
       0.1125286107417196,
     ]
    `);
    expect(await valueOf(draws, keyed(1))).not.toEqual(await valueOf(draws, keyed(0)));
  });

  it('spreads the first draws of many keys evenly', async () => {
    const quarters = [0, 0, 0, 0];
    for (let key = 0; key < 1000; key++)
      quarters[Math.floor((await valueOf('Math.random()', keyed(key))) * 4)]++;
    for (const count of quarters) expect(Math.abs(count - 250)).toBeLessThan(45);
  });

  it('reads a clock in UTC that moves a millisecond at each look', async () => {
    expect(await valueOf('[new Date(), Date.now() % 1000, new Date(2020, 6, 1)]')).toEqual([
      '2000-01-01T00:00:00.000Z',
      1,
      '2020-07-01T00:00:00.000Z',
    ]);
  });
});
