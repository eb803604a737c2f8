import { observe, startMatch } from '#libs/qualifier-kernel';
import { after, attack, each, effect, move, pile, ruleBroken, scene, wait } from './scene.js';

describe('the deck', () => {
  const { deck } = startMatch('deck');

  it('plays a two-turn effect every 5 turns, each card once before any again', () => {
    expect(deck.slice(0, 3).map((card) => [card.first_turn, card.last_turn])).toEqual([
      [5, 6],
      [10, 11],
      [15, 16],
    ]);
    expect(
      deck
        .slice(0, 5)
        .map(({ kind }) => kind)
        .sort(),
    ).toEqual(['famine', 'fog', 'gale', 'supply_drop', 'truce']);
  });

  it('announces an effect one turn ahead and no sooner', () => {
    const effectsOn = (turn) => observe(scene([{}, {}], { deck, turn }), 1).effects;
    expect(effectsOn(3)).toEqual({ active: [], announced: [] });
    expect(effectsOn(4)).toEqual({ active: [], announced: [deck[0]] });
    expect(effectsOn(6)).toEqual({ active: [deck[0]], announced: [] });
    expect(effectsOn(7)).toEqual({ active: [], announced: [] });
  });

  it('withdraws attacks in a truce', () => {
    expect(ruleBroken(scene([{}, {}], { deck: [effect('truce')] }), 1, attack(2))).toBe('truce');
  });

  it('withdraws one direction in a gale', () => {
    const match = scene([{}, {}], { deck: [effect('gale', { direction: 'west' })] });
    expect([ruleBroken(match, 1, move('west')), ruleBroken(match, 1, move('east'))]).toEqual([
      'gale',
      undefined,
    ]);
  });

  it('cuts sight to 1 step in fog', () => {
    const { contestants } = observe(scene([{}, { x: 5 }, { x: 6 }], { deck: [effect('fog')] }), 1);
    expect(contestants.map(({ id }) => id)).toEqual([1, 2]);
  });

  it('doubles the drain in a famine', () => {
    expect(each(after(scene([{}, {}], { deck: [effect('famine')] }), wait, wait), 'energy')).toEqual([3, 3]);
  });

  it('drops 4 bread once, in time for the first turn of a supply drop', () => {
    const drop = effect('supply_drop', { first_turn: 2, last_turn: 3, at: { x: 3, y: 4 } });
    const landed = after(scene([{}, {}], { deck: [drop] }), wait, wait);
    expect(landed.goods).toEqual([pile({ x: 3, bread: 4 })]);
    expect(after(landed, wait, wait).goods).toEqual(landed.goods);
  });
});
