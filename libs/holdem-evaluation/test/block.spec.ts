import { policyNamed } from '#libs/holdem-bots';
import { Block } from '#libs/holdem-evaluation';
import { compare, planFor, seating } from './contenders.js';

/** An entrant that calls, and lists each of its players' views and first random numbers. */
function watcher() {
  const players = [];
  const entrant = () => {
    const seen = [];
    players.push(seen);
    return {
      decide(view, random) {
        seen.push({ ...view, roll: random.fraction() });
        return { move: policyNamed('call').decide(view) };
      },
    };
  };
  return Object.assign(entrant, { players });
}

describe('a block', () => {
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

  it('saved and restored after every decision, comes to the same as one played straight through', async () => {
    const entrants = ['opponent-model', 'gto-lite', 'random', 'opponent-model'];
    const plan = planFor(entrants, 10);
    const straight = new Block(plan, 0, seating(entrants));
    await straight.play();
    let block = new Block(plan, 0, seating(entrants));
    while (!block.isDone) {
      await block.play(() => true);
      block = new Block(plan, 0, seating(entrants), JSON.parse(JSON.stringify(block.save())));
    }
    expect(JSON.stringify(block.save())).toBe(JSON.stringify(straight.save()));
  });

  it('gives the same outcome however many are played at once', async () => {
    const entrants = ['opponent-model', 'tight'];
    expect(await compare(entrants, 520, 'x', { blocksAtOnce: 3 })).toEqual(await compare(entrants, 520, 'x'));
  });

  it('closes every player when one throws', async () => {
    let open = 0;
    const broken = () => {
      open++;
      return { decide: () => Promise.reject(new Error('Broken.')), close: () => void open-- };
    };
    await expect(compare([broken, 'call'], 1000, 'x', { blocksAtOnce: 2 })).rejects.toThrow('Broken.');
    expect(open).toBe(0);
  });
});
