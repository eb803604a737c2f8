import fc from 'fast-check';
import {
  isOver,
  judge,
  observe,
  replayMatch,
  resolveTurn,
  standingIn,
  startMatch,
} from '#libs/qualifier-kernel';
import { pick } from '#libs/seeded-random';
import { announcedOn, SUPPLY_DROP_BREAD } from '../../../libs/qualifier-kernel/deck.js';

const stepsBetween = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

const countOf = (item, { goods, contestants }) =>
  [...goods, ...contestants.map(({ carrying }) => carrying)].reduce((sum, stock) => sum + stock[item], 0);

export const qualifier = {
  setups: fc.string(),
  runs: 15,
  mostSteps: 100,

  start: startMatch,
  isOver,

  randomPlay: (match, random) =>
    standingIn(match).map((contestant) => ({
      contestant,
      action: pick(observe(match, contestant).legal_actions, random),
    })),

  apply(match, plays) {
    expect(plays.filter(({ contestant, action }) => !judge(observe(match, contestant), action).ok)).toEqual(
      [],
    );
    return resolveTurn(match, plays);
  },

  replay: (seed, turns) => replayMatch(seed, turns).match,

  /** Bread comes only from supply drops and goes only by being eaten. Circuits neither come nor go. */
  unaccounted(before, after) {
    const drops = announcedOn(before.turn, before.deck).filter(({ kind }) => kind === 'supply_drop').length;
    const eaten = after.events.filter(({ kind }) => kind === 'ate').length;
    const change = (item) => countOf(item, after) - countOf(item, before);
    return [change('bread') + eaten - drops * SUPPLY_DROP_BREAD, change('circuit')];
  },

  viewers: (match) => (isOver(match) ? [] : standingIn(match)),
  view: observe,

  redrawHidden(match, id, random) {
    const self = match.contestants[id - 1];
    const { sight } = observe(match, id);
    const isHidden = (cell) => stepsBetween(self, cell) > sight;
    const farCorner = { x: self.x < 4 ? 8 : 0, y: self.y < 4 ? 8 : 0 };
    const redraw = (other) => ({
      ...other,
      energy: random.below(10),
      carrying: { bread: random.below(4), circuit: random.below(2) },
      ...(isHidden(other) && { ...farCorner, health: 1 + random.below(20) }),
    });
    return {
      ...match,
      seed: 'another',
      deck: match.deck.filter((card) => card.first_turn <= match.turn + 1),
      goods: [...match.goods.filter((pile) => !isHidden(pile)), { ...farCorner, bread: 9, circuit: 1 }],
      contestants: match.contestants.map((other) => (other === self ? self : redraw(other))),
    };
  },
};
