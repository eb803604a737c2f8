import { after, each, eat, give, move, pile, scene, take, wait } from './scene.js';

const bread = (match, count = 2) => each(match, 'carrying', count).map((stock) => stock.bread);

describe('taking', () => {
  it('serves every taker when there is enough', () => {
    const match = after(scene([{}, {}], { goods: [pile({ bread: 2 })] }), take('bread'), take('bread'));
    expect(bread(match)).toEqual([1, 1]);
    expect(match.goods).toEqual([]);
  });

  it('settles a shortage by a fair lottery', () => {
    const wins = [0, 0, 0];
    for (let round = 0; round < 300; round++) {
      const contested = scene([{}, {}, {}], { seed: `lottery-${round}`, goods: [pile({ bread: 1 })] });
      const held = bread(after(contested, take('bread'), take('bread'), take('bread')), 3);
      expect(held.toSorted()).toEqual([0, 0, 1]);
      wins[held.indexOf(1)]++;
    }
    expect(Math.min(...wins)).toBeGreaterThan(75);
  });

  it('fails when a gift has just filled the hands', () => {
    const match = after(
      scene([{ bread: 3 }, { bread: 1 }], { goods: [pile({ bread: 1 })] }),
      take('bread'),
      give(1, 'bread'),
    );
    expect(bread(match)).toEqual([4, 0]);
    expect(match.goods).toEqual([pile({ bread: 1 })]);
  });
});

describe('eating', () => {
  it('restores 5 energy and 2 health, up to the caps', () => {
    const match = after(
      scene([
        { bread: 1, energy: 2 },
        { bread: 1, health: 19, energy: 8 },
      ]),
      eat,
      eat,
    );
    expect(each(match, 'health')).toEqual([12, 20]);
    expect(each(match, 'energy')).toEqual([6, 9]);
    expect(bread(match)).toEqual([0, 0]);
  });
});

describe('giving', () => {
  it('bread feeds the giver and leaves the loaf whole', () => {
    const match = after(scene([{ bread: 1 }, { x: 5 }]), give(2, 'bread'), wait);
    expect(match.contestants[0]).toMatchObject({ health: 12, energy: 9 });
    expect(bread(match)).toEqual([0, 1]);
  });

  it('a circuit feeds nobody', () => {
    const match = after(scene([{ circuit: 1 }, {}]), give(2, 'circuit'), wait);
    expect(each(match, 'energy')).toEqual([4, 4]);
    expect(match.contestants[1].carrying.circuit).toBe(1);
  });

  it.each([
    ['has moved out of reach', { x: 5 }, move('east')],
    ['has no room', { bread: 4 }, wait],
  ])('fails, and does not feed, when the target %s', (_, target, action) => {
    const match = after(scene([{ bread: 1 }, target]), give(2, 'bread'), action);
    expect(match.contestants[0]).toMatchObject({ energy: 4, carrying: { bread: 1 } });
    expect(match.events).toContainEqual({ kind: 'gift_failed', contestant: 1, target: 2, item: 'bread' });
  });

  it('accepts only as many gifts as there is room for', () => {
    const match = after(
      scene([{ bread: 3 }, { bread: 1 }, { bread: 1 }]),
      wait,
      give(1, 'bread'),
      give(1, 'bread'),
    );
    expect(bread(match, 3).toSorted()).toEqual([0, 1, 4]);
  });
});
