import { resolveTurn } from '#libs/qualifier-kernel';
import { Seed, shuffled } from '#libs/seeded-random';
import { playMatch } from './simulation.js';

const IDS = [1, 2, 3, 4, 5, 6, 7, 8];
const MATCHES = [1, 2, 3, 4].flatMap((index) => [
  playMatch(`fair-${index}`),
  playMatch(
    `wild-${index}`,
    IDS.map(() => 'random'),
  ),
]);
const random = Seed.from('fairness').stream();

describe('a turn', () => {
  it('does not depend on the order of submissions', () => {
    for (const { states, turns } of MATCHES) {
      turns.forEach((plays, index) =>
        expect(resolveTurn(states[index], shuffled(plays, random))).toEqual(states[index + 1]),
      );
    }
  });

  it('only renumbers its outcome when the seats are renumbered', () => {
    for (const { states, turns } of MATCHES) {
      const order = shuffled(IDS, random);
      const renumber = (id) => order[id - 1];
      const reseat = ({ contestants }) =>
        contestants.map((one) => ({ ...one, id: renumber(one.id) })).sort((one, other) => one.id - other.id);
      let match = { ...states[0], contestants: reseat(states[0]) };
      turns.forEach((plays, index) => {
        const renumbered = plays.map(({ contestant, action: { verb, args } }) => ({
          contestant: renumber(contestant),
          action: { verb, args: args.target ? { ...args, target: renumber(args.target) } : args },
        }));
        match = resolveTurn(match, renumbered);
        expect(match.contestants).toEqual(reseat(states[index + 1]));
        expect(match.goods).toEqual(states[index + 1].goods);
      });
    }
  });

  it('leaves the state before it untouched, and works on one read back from JSON', () => {
    const { states, turns } = MATCHES[0];
    turns.forEach((plays, index) => {
      const stored = JSON.parse(JSON.stringify(states[index]));
      expect(resolveTurn(stored, plays)).toStrictEqual(states[index + 1]);
      expect(stored).toEqual(states[index]);
    });
  });
});
