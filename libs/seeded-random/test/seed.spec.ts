import { createCipheriv, createHash } from 'node:crypto';
import fc from 'fast-check';
import { Seed, shuffled } from '../index.js';

const draw = (random, count) => Array.from({ length: count }, () => random.below(2 ** 32));

test('a stream is the ChaCha20 key stream of the hashed seed, with the coordinates as nonce', () => {
  const coordinate = fc.nat({ max: 2 ** 32 - 1 });
  fc.assert(
    fc.property(fc.string(), coordinate, coordinate, coordinate, (text, ...coordinates) => {
      const counterAndNonce = Buffer.from(Uint32Array.of(0, ...coordinates).buffer);
      const key = createHash('sha256').update(text).digest();
      const bytes = createCipheriv('chacha20', key, counterAndNonce).update(Buffer.alloc(160));
      const expected = Array.from({ length: 40 }, (_, index) => bytes.readUInt32LE(index * 4));
      expect(draw(Seed.from(text).stream(...coordinates), 40)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a derived seed repeats for its purpose and differs from its parent and its siblings', () => {
  const parent = Seed.from('parent');
  const [deck, deckAgain, players, own] = [
    parent.derive('deck'),
    parent.derive('deck'),
    parent.derive('players'),
    parent,
  ].map((seed) => draw(seed.stream(), 4).join());
  expect(deck).toBe(deckAgain);
  expect(new Set([deck, players, own]).size).toBe(3);
});

test('a bound that does not divide 2^32 favours no result', () => {
  const random = Seed.from('bias').stream();
  const low = Array.from({ length: 9000 }, () => random.below(3 * 2 ** 30)).filter((n) => n < 2 ** 30);
  expect(Math.abs(low.length - 3000)).toBeLessThan(150);
});

test('a shuffle gives every order equally often', () => {
  const random = Seed.from('shuffle').stream();
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = shuffled([1, 2, 3], random).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
