import { after, attack, each, eat, guard, move, scene, wait } from './scene.js';

describe('an attack', () => {
  it('deals 4 damage and takes 2 energy', () => {
    const match = after(scene([{}, { x: 5 }]), attack(2), wait);
    expect(each(match, 'health')).toEqual([10, 6]);
    expect(each(match, 'energy')).toEqual([6, 2]);
  });

  it.each([
    [1, 4],
    [2, 2],
  ])('with %i circuits leaves a target of health 10 at %i', (circuit, health) => {
    expect(each(after(scene([{ circuit }, {}]), attack(2), wait), 'health')).toEqual([10, health]);
  });

  it('still hits a target that moves away, for half', () => {
    const match = after(scene([{ circuit: 1 }, { x: 5 }]), attack(2), move('east'));
    expect(match.contestants[1]).toMatchObject({ x: 6, health: 7, energy: 2 });
  });

  it('on a guard is halved, takes no energy and costs each attacker 2', () => {
    const match = after(scene([{}, {}, {}]), guard, attack(1), attack(1));
    expect(each(match, 'health', 3)).toEqual([6, 8, 8]);
    expect(each(match, 'energy', 3)).toEqual([4, 4, 4]);
  });

  it('lands even if the attacker falls in the same turn', () => {
    const match = after(scene([{ health: 1 }, {}]), attack(2), attack(1));
    expect(each(match, 'health')).toEqual([-3, 6]);
  });

  it('shares out what little energy the target has', () => {
    const match = after(scene([{ energy: 3 }, {}, {}]), wait, attack(1), attack(1));
    expect(each(match, 'energy', 3)).toEqual([0, 5, 5]);
  });

  it('cannot raise energy past 10', () => {
    expect(after(scene([{ energy: 10 }, {}]), attack(2), wait).contestants[0].energy).toBe(9);
  });

  it('is survived by a target whose bread brings it back above zero', () => {
    const match = after(scene([{}, { health: 3, bread: 1 }]), attack(2), eat);
    expect(match.contestants[1]).toMatchObject({ health: 1, eliminated: null });
  });
});
