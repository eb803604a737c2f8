import { qualifier } from '#libs/qualifier-game';
import { House, isPlaying, judge, observe, SEAT_COUNT, stepsBetween } from '#libs/qualifier-kernel';
import { pick, Seed } from '#libs/seeded-random';
import { meanOf } from '#libs/statistics';
import { playMatch as playHouseMatch } from '../../qualifier-kernel/test/simulation.js';
import { Habits } from '../habits.js';
import { temperBy } from '../temper.js';
import { house, planner, planners, recordOf, scripted } from './tables.js';

const frozen = (value) => {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
};

/** What a fresh planner would choose in contestant 1's place, in each of these states in turn. */
function choicesIn(states, seed = 'choices') {
  const player = qualifier.policies.planner();
  return states.map(
    (match) =>
      player.decide({ observation: frozen(observe(match, 1)) }, Seed.from(seed).stream(match.turn)).action,
  );
}

const statesOf = (seed, seats) => playHouseMatch(seed, seats).states.filter((match) => isPlaying(match, 1));

/** The same match to contestant 1, with another seed, later cards, far goods, far rivals and what rivals hold. */
function redrawn(match, random) {
  const { sight } = observe(match, 1);
  const isHidden = (cell) => stepsBetween(match.contestants[0], cell) > sight;
  const hiddenCells = Array.from({ length: 81 }, (_, at) => ({ x: at % 9, y: Math.floor(at / 9) })).filter(
    isHidden,
  );
  return {
    ...match,
    seed: 'another',
    deck: match.deck.filter((card) => card.first_turn <= match.turn + 1),
    goods: [
      ...match.goods.filter((pile) => !isHidden(pile)),
      { ...pick(hiddenCells, random), bread: 4, circuit: 1 },
    ],
    contestants: match.contestants.map((one) =>
      one.id === 1
        ? one
        : {
            ...one,
            energy: random.below(10),
            carrying: { bread: random.below(5), circuit: random.below(3) },
            ...(isHidden(one) && { ...pick(hiddenCells, random), health: 1 + random.below(20) }),
          },
    ),
  };
}

describe('the planner', () => {
  const states = statesOf('watched', ['forager', ...new House('watched').cast(SEAT_COUNT - 1)]);
  const choices = choicesIn(states);

  it('makes the same choices when all that is hidden from it is redrawn', () => {
    const random = Seed.from('redraw').stream();
    expect(choicesIn(states.map((match) => redrawn(match, random)))).toEqual(choices);
    expect(new Set(choices.map(({ verb }) => verb)).size).toBeGreaterThan(3);
  });

  it('draws its futures from the stream that it is given', () => {
    expect(choicesIn(states, 'other')).not.toEqual(choices);
  });

  it.each([
    ['in every turn', [states]],
    [
      'when it is first asked late, and then only now and then',
      [states.filter(({ turn }) => turn % 4 === 3)],
    ],
    [
      'wherever random play has left it',
      ['a', 'b'].map((seed) => statesOf(seed, Array(SEAT_COUNT).fill('random'))),
    ],
  ])('chooses a legal action %s', (_, runs) => {
    for (const run of runs) {
      const refusals = choicesIn(run).map((action, at) => judge(observe(run[at], 1), action).refusal);
      expect(refusals).toEqual(run.map(() => undefined));
    }
  });

  it('expects only legal actions of anybody, whatever the temper', () => {
    const random = Seed.from('habits').stream();
    const tempers = Array(SEAT_COUNT).fill(
      temperBy((occasion, response) => (occasion === 'wasGiven' ? Number(response === 'give') : 1 / 4)),
    );
    const refusals = states.flatMap((match) => {
      const habits = new Habits(match, tempers);
      return habits.standing.flatMap(
        (one) =>
          judge(observe(match, one.id), habits.actionOf(one, random.fraction(), random.fraction())).refusal ??
          [],
      );
    });
    expect(refusals).toEqual([]);
  });

  // These are the benchmark's first matches. They catch a planner that is broken, and only the benchmark gives a rate.
  it('wins at least 45% of its matches against the house', () => {
    expect(meanOf(recordOf(planner(), house, 12, 'bench').wins)).toBeGreaterThanOrEqual(0.45);
  });

  it('keeps the five-rule script below chance at a table of planners', () => {
    expect(meanOf(recordOf(scripted('five rules'), planners, 4, 'bench').wins)).toBeLessThan(1 / SEAT_COUNT);
  });
});
