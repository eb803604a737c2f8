import { policyNamed } from '#libs/holdem-bots';
import { playEpisode } from '#libs/game';
import { poker } from '#libs/holdem-game';
import { compare } from './contenders.js';

/** An entrant that calls, and lists each of its players' views and first random numbers. */
function watcher() {
  const players = [];
  const entrant = () => {
    const seen = [];
    players.push(seen);
    return {
      decide(view, random) {
        seen.push({ ...view, roll: random.fraction() });
        return { action: policyNamed('call').decide(view) };
      },
    };
  };
  return Object.assign(entrant, { players });
}

describe('a poker evaluation', () => {
  it.each([
    ['each other', [], 2],
    ['a field', ['call', 'call'], 3],
  ])(
    'against %s, gives both sides every seat with the same views and random numbers',
    async (_, field, seats) => {
      const [candidate, baseline] = [watcher(), watcher()];
      await compare([candidate, baseline, ...field], 10);
      const bySeat = ({ players }) => players.toSorted((one, other) => one[0].seat - other[0].seat);
      expect(bySeat(candidate).map((seen) => [...new Set(seen.map(({ seat }) => seat))])).toEqual(
        Array.from({ length: seats }, (_, seat) => [seat]),
      );
      expect(bySeat(candidate)).toEqual(bySeat(baseline));
    },
  );

  it('shows a player each deal once, from full stacks', async () => {
    const candidate = watcher();
    await compare([candidate, 'minraise'], 10);
    for (const seen of candidate.players) {
      expect(new Set(seen.map(({ handNumber, holeCards }) => `${handNumber} ${holeCards}`)).size).toBe(10);
      expect(
        new Set(seen.flatMap(({ players }) => players.map(({ stack, committed }) => stack + committed))),
      ).toEqual(new Set([1000]));
    }
  });

  it.each([2, 3, 9])('deals %i seats the same hands in short episodes as in a long one', async (seats) => {
    const handsOf = async (first, count) => {
      const setup = { seed: 's', rulesVersion: 1, settings: poker.defaultSettings, seats, first, count };
      return (await playEpisode(poker, setup, Array.from({ length: seats }, poker.policies.random))).result
        .hands;
    };
    expect([...(await handsOf(251, 7)), ...(await handsOf(258, 13))]).toEqual(await handsOf(251, 20));
  });

  it('closes every player when one throws', async () => {
    let open = 0;
    const broken = () => {
      open++;
      return { decide: () => Promise.reject(new Error('Broken.')), close: () => void open-- };
    };
    await expect(compare([broken, 'call'], 1000)).rejects.toThrow('Broken.');
    expect(open).toBe(0);
  });
});
