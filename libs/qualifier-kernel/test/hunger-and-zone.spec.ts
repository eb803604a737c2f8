import { observe, resolveTurn } from '#libs/qualifier-kernel';
import { after, each, scene, wait } from './scene.js';

describe('hunger', () => {
  it('drains 1 energy a turn, and hurts for 2 once none is left', () => {
    const match = after(scene([{ energy: 2 }, { energy: 1 }, { energy: 0 }]), wait, wait, wait);
    expect(each(match, 'energy', 3)).toEqual([1, 0, 0]);
    expect(each(match, 'health', 3)).toEqual([10, 8, 8]);
  });

  it('treats a contestant without a play as waiting', () => {
    expect(resolveTurn(scene([{}, {}]), [])).toEqual(after(scene([{}, {}]), wait, wait));
  });
});

describe('the zone', () => {
  it.each([
    [7, { min: 0, max: 8 }, 3, 8],
    [8, { min: 1, max: 7 }, 3, 16],
    [31, { min: 3, max: 5 }, 3, 32],
    [39, { min: 4, max: 4 }, 3, 40],
    [40, null, 3, null],
    [43, null, 6, null],
  ])('on turn %i is %j, with %i damage outside', (turn, safe, damage, shrinks_on_turn) => {
    expect(observe(scene([{}, {}], { turn }), 1).zone).toEqual({ safe, damage, shrinks_on_turn });
  });

  it('hurts those who end the turn outside it', () => {
    const match = after(scene([{ x: 0 }, { x: 0 }], { turn: 8 }), wait, {
      verb: 'move',
      args: { direction: 'east' },
    });
    expect(each(match, 'health')).toEqual([7, 10]);
  });

  it('ends the match before turn 50 even for two who feed each other without end', () => {
    let match = scene(
      [
        { health: 20, bread: 2 },
        { health: 20, bread: 2 },
      ],
      { turn: 40 },
    );
    const give = (target) => ({ verb: 'give', args: { target, item: 'bread' } });
    while (!match.contestants[0].eliminated) match = after(match, give(2), give(1));
    expect(match.contestants[0].eliminated).toEqual({ turn: 45, cause: 'zone' });
  });
});
