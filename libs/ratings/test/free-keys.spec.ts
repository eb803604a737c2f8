import fc from 'fast-check';
import { conservativeBound, drawTables, isProvisional, METHODS } from '#libs/ratings';
import { Seed } from '#libs/seeded-random';
import { gainFrom } from './accomplices.js';
import { agent, agentOrder, drawnQualifierLadder, house, rated, seatOf } from './simulation.js';

const ME = agent('me');

describe.each(['poker', 'qualifier'])('on an open %s ladder', (game) => {
  const finish = fc.record({
    place: fc.integer({ min: 1, max: 6 }),
    walkedAway: fc.constantFrom(false, false, false, true),
    chips: fc.record({ netBigBlinds: fc.integer({ min: -12_000, max: 12_000 }), hands: fc.constant(120) }),
  });
  const houses = Object.keys(METHODS[game].anchors).map(house);
  const result = fc
    .tuple(
      fc.subarray(['me', 'a', 'b', 'c'], { minLength: 1 }),
      fc.array(finish, { minLength: 6, maxLength: 6 }),
    )
    .map(([names, finishes]) =>
      [...names.map((name) => agent(name)), ...houses]
        .slice(0, 6)
        .map((entrant, seat) => seatOf(entrant, finishes[seat])),
    );

  it('nothing that other keys do, with or without an agent, moves its rating by over half a sigma', () => {
    const holds = (results) => {
      const untouched = results.filter((seats) =>
        seats.every(({ agentId }) => [null, 'me'].includes(agentId)),
      );
      const [own, published] = [untouched, results].map((each) => rated(game, each).of(ME).skill);
      expect(published.sigma).toBe(own.sigma);
      expect(Math.abs(conservativeBound(published) - conservativeBound(own))).toBeLessThan(
        0.5001 * own.sigma,
      );
    };
    fc.assert(fc.property(fc.array(result, { maxLength: 60, size: 'max' }), holds), { seed: 6 });
  });
});

it.each([
  ['qualifier', 'idle', 7, 'fresh'],
  ['qualifier', 'give goods', 7, 'seasoned'],
  ['poker', 'dump chips', 2, 'fresh'],
])(
  'in real %s matches, keys that %s (%i, %s) would buy a rating if trusted, and do not',
  (game, plot, keys, kind) => {
    const { gain, ifTrusted } = gainFrom({ game, plot, keys, kind, matches: 20 });
    expect(ifTrusted).toBeGreaterThan(1);
    expect(gain).toBeLessThanOrEqual(0.5);
  },
);

it('agents that have only met each other are in the order of their results, and provisional', () => {
  const ratings = rated(
    'qualifier',
    drawnQualifierLadder({ a: 40, b: 25, c: 10 }, 40, 'met', { everAlone: false }),
  );
  expect(agentOrder(ratings)).toEqual(['a', 'b', 'c']);
  expect(isProvisional(ratings.of(agent('a')))).toBe(true);
});

it('the draw gives a table of its own to whoever is due one', () => {
  const waiting = [...'abcdefg'].map((owner) => ({ owner, alone: owner < 'c' }));
  const random = Seed.from('alone').stream();
  for (let draw = 0; draw < 20; draw++) {
    const tables = drawTables(waiting, random).map((table) => table.filter((seat) => seat.owner));
    expect(tables.filter((table) => table.some(({ alone }) => alone)).map(({ length }) => length)).toEqual([
      1, 1,
    ]);
  }
});
