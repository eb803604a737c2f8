import { isOver, placings, resolveTurn } from '#libs/qualifier-kernel';
import { after, attack, pile, scene, wait } from './scene.js';

const places = (match, count) =>
  placings(match)
    .slice(0, count)
    .map(({ contestant, place }) => [contestant, place]);
const starving = (health) => ({ health, energy: 0 });
const forfeit = { ...wait, forfeit: true };

describe('elimination', () => {
  it('drops what the fallen carried, and names the cause', () => {
    const match = after(scene([{}, { x: 5, health: 4, bread: 2, circuit: 1 }]), attack(2), wait);
    expect(match.goods).toEqual([pile({ x: 5, bread: 2, circuit: 1 })]);
    expect(placings(match).slice(0, 2)).toEqual([
      { contestant: 1, place: 1, eliminated_on_turn: null, cause: null },
      { contestant: 2, place: 2, eliminated_on_turn: 1, cause: 'combat' },
    ]);
    expect(isOver(match)).toBe(true);
  });
});

describe('placing', () => {
  it('goes by elimination turn first', () => {
    const first = after(scene([starving(2), starving(3), {}]), wait, wait, wait);
    expect(places(resolveTurn(first, []), 3)).toEqual([
      [3, 1],
      [2, 2],
      [1, 3],
    ]);
  });

  it('goes by health within a turn, below zero too, and equals share a place', () => {
    const match = after(scene([starving(1), starving(2), starving(2)]), wait, wait, wait);
    expect(places(match, 3)).toEqual([
      [2, 1],
      [3, 1],
      [1, 3],
    ]);
  });

  it('puts a forfeit below the others who fell in that turn, however healthy it was', () => {
    const match = after(
      scene([{ health: 20 }, starving(1), {}, { health: 5 }]),
      forfeit,
      wait,
      wait,
      forfeit,
    );
    expect(places(match, 4)).toEqual([
      [3, 1],
      [2, 2],
      [1, 3],
      [4, 3],
    ]);
  });
});
