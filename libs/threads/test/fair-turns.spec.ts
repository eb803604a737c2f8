import { setImmediate as settled } from 'node:timers/promises';
import { FairTurns } from '#libs/threads';

function room(usual, most) {
  const turns = new FairTurns(usual, most);
  const holding = [];
  const want = async (caller, count = 1, signal = undefined) => {
    for (let turn = 0; turn < count; turn++)
      turns.take(caller, signal).then(
        (end) => holding.push({ caller, end }),
        () => undefined,
      );
    await settled();
  };
  const endOldest = async () => {
    holding.shift().end();
    await settled();
  };
  return { want, endOldest, holders: () => holding.map(({ caller }) => caller).join('') };
}

describe('turns', () => {
  it('all go to a caller who is alone', async () => {
    const { want, holders } = room(4, 10);
    await want('a', 250);
    expect(holders()).toBe('aaaa');
  });

  it("come at once to a newcomer, behind nobody's queue", async () => {
    const { want, holders } = room(4, 10);
    await want('a', 250);
    await want('b');
    expect(holders()).toBe('aaaab');
  });

  it('even out between callers, however much each has waiting', async () => {
    const { want, endOldest, holders } = room(8, 20);
    await want('a', 250);
    await want('b', 20);
    for (let turn = 0; turn < 12; turn++) await endOldest();
    expect([...holders()].sort().join('')).toBe('aaaabbbb');
  });

  it('never pass the most, and then go round the callers', async () => {
    const { want, endOldest, holders } = room(1, 3);
    for (const caller of 'abcde') await want(caller, 5);
    expect(holders()).toBe('aab');
    const served = new Set();
    for (let turn = 0; turn < 5; turn++) {
      await endOldest();
      expect(holders().length).toBeLessThanOrEqual(3);
      for (const caller of holders()) served.add(caller);
    }
    expect(served.size).toBe(5);
  });

  it('are not given to one who has given up', async () => {
    const { want, endOldest, holders } = room(1, 1);
    const leaving = new AbortController();
    await want('a');
    await want('b', 3, leaving.signal);
    await want('c');
    leaving.abort();
    await endOldest();
    expect(holders()).toBe('c');
  });
});
