import fc from 'fast-check';
import { judge, emptyObservation, observe, standingIn, VERBS } from '#libs/qualifier-kernel';
import { attack, eat, give, guard, move, pile, ruleBroken, scene, take, wait } from './scene.js';
import { playMatch } from './simulation.js';

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const ITEMS = ['bread', 'circuit'];
const EVERY_ACTION_IN_ORDER = [
  wait,
  ...['north', 'east', 'south', 'west'].map(move),
  ...NUMBERS.map(attack),
  guard,
  ...ITEMS.map(take),
  eat,
  ...NUMBERS.flatMap((target) => ITEMS.map((item) => give(target, item))),
];

describe('judging an action', () => {
  const match = scene([{ x: 0, bread: 4 }, { x: 2 }, { x: 8 }], { goods: [pile({ x: 0, bread: 1 })] });

  it.each([
    ['off_floor', move('west')],
    ['out_of_reach', attack(1)],
    ['out_of_reach', give(2, 'bread')],
    ['nothing_to_take', take('circuit')],
    ['hands_full', take('bread')],
    ['not_carried', give(2, 'circuit')],
    ['bad_args', move('up')],
    ['bad_args', attack('2')],
    ['bad_args', { verb: 'wait', args: { long: true } }],
    ['unknown_verb', { verb: 'constructor', args: {} }],
  ])('refuses with %s: %j', (rule, action) => {
    expect(ruleBroken(match, 1, action)).toBe(rule);
  });

  it('lists the verbs when it does not know one', () => {
    expect(judge(observe(match, 1), { verb: 'fly', args: {} }).refusal.known_verbs).toEqual([
      'wait',
      'move',
      'attack',
      'guard',
      'take',
      'eat',
      'give',
    ]);
  });

  it('answers alike for a target that is far, unseen, eliminated or not in the game', () => {
    const answers = [2, 3, 4, 99].map((target) => JSON.stringify(judge(observe(match, 1), attack(target))));
    expect(new Set(answers).size).toBe(1);
  });

  it('refuses everything from one who is not playing', () => {
    expect(ruleBroken(match, 4, wait)).toBe('not_playing');
    expect(judge(emptyObservation(0), wait).refusal.rule).toBe('not_playing');
  });

  it('never repeats submitted text', () => {
    const marked = fc.string().map((text) => `MARKER${text}`);
    const args = fc.dictionary(fc.oneof(marked, fc.constantFrom('target', 'item', 'direction')), marked, {
      minKeys: 1,
    });
    const submissions = fc.record({ verb: fc.oneof(marked, fc.constantFrom(...VERBS)), args });
    fc.assert(
      fc.property(submissions, (submitted) => {
        expect(JSON.stringify(judge(observe(match, 1), submitted).refusal)).not.toContain('MARKER');
      }),
      { seed: 1 },
    );
  });

  it('accepts exactly the legal actions, which come in the documented order', () => {
    for (const state of playMatch('legal').states.slice(0, -1)) {
      for (const observation of standingIn(state).map((id) => observe(state, id))) {
        expect(observation.legal_actions).toEqual(
          EVERY_ACTION_IN_ORDER.filter((action) => judge(observation, action).ok),
        );
      }
    }
  });
});
