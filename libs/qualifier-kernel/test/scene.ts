import { judge, observe, resolveTurn, startMatch } from '#libs/qualifier-kernel';

/**
 * A match with only the described contestants standing, numbered from 1, on a bare floor with no deck.
 * Unless told otherwise, each is at the centre with health 10 and energy 5.
 */
export function scene(described, overrides = {}) {
  const match = startMatch('scene');
  const contestants = match.contestants.map((contestant, index) => {
    if (!described[index]) return { ...contestant, eliminated: { turn: 0, cause: 'combat' } };
    const { bread = 0, circuit = 0, ...rest } = described[index];
    return { ...contestant, x: 4, y: 4, health: 10, energy: 5, carrying: { bread, circuit }, ...rest };
  });
  return { ...match, contestants, goods: [], deck: [], ...overrides };
}

export const wait = { verb: 'wait', args: {} };
export const guard = { verb: 'guard', args: {} };
export const eat = { verb: 'eat', args: {} };
export const move = (direction) => ({ verb: 'move', args: { direction } });
export const attack = (target) => ({ verb: 'attack', args: { target } });
export const take = (item) => ({ verb: 'take', args: { item } });
export const give = (target, item) => ({ verb: 'give', args: { target, item } });

export const effect = (kind, detail = {}) => ({ kind, first_turn: 1, last_turn: 2, ...detail });
export const pile = (stock) => ({ x: 4, y: 4, bread: 0, circuit: 0, ...stock });

export const ruleBroken = (match, id, action) => judge(observe(match, id), action).refusal?.rule;

/** The next state after contestants 1, 2 and so on take these legal actions. */
export function after(match, ...actions) {
  const plays = actions.map(({ say, forfeit, ...action }, index) => {
    expect(ruleBroken(match, index + 1, action)).toBeUndefined();
    return { contestant: index + 1, action, say, forfeit };
  });
  return resolveTurn(match, plays);
}

export const each = (match, field, count = 2) => match.contestants.slice(0, count).map((one) => one[field]);
