import { leadOf, newTrainingState } from '#libs/equilibrium';
import { Seed } from '#libs/seeded-random';
import { dealsFrom, enumerate, exploitabilityOf, leduc, promisesFor, randomTable, train } from './leduc.js';

const trained = train(400);

describe('training on Leduc', () => {
  it('starts from the published exploitability of playing at random', () => {
    expect(exploitabilityOf(train(0))).toBeCloseTo(2.3736, 3);
  });

  it("nears an equilibrium, and the game's published value", () => {
    expect(exploitabilityOf(trained)).toBeLessThan(0.02);
    const { chips } = enumerate({
      scored: 0,
      strategy: trained,
      known: trained,
      promises: promisesFor(trained),
    });
    expect(chips.mean).toBeCloseTo(-0.0856, 1.5);
  });

  it('beats its own early play', () => {
    const { mean, margin } = leadOf(leduc, trained, train(5), dealsFrom(Seed.from('lead').stream(), 1200));
    expect(mean).toBeGreaterThan(margin);
  });

  it('goes on from what a checkpoint keeps as if it had never stopped', () => {
    const [stopped, resumed] = [0, 1].map(() => newTrainingState(leduc, 2));
    train(20, stopped);
    for (const part of ['regrets', 'strategySums', 'strategy']) resumed[part].set(stopped[part]);
    expect(train(40, resumed, 20)).toEqual(train(40));
  });
});

describe('AIVAT', () => {
  const strategy = randomTable(leduc.actions, 'black box');

  it('has exactly the mean of the chips, even with values that mean nothing', () => {
    const [known, promises] = [randomTable(leduc.actions, 'known'), randomTable(leduc.values, 'values')];
    const { chips, aivat } = enumerate({ scored: 0, strategy, known, promises });
    expect(aivat.mean).toBeCloseTo(chips.mean, 12);
  });

  it('has that mean and a quarter of the variance with trained values', () => {
    const { chips, aivat } = enumerate({
      scored: 1,
      strategy,
      known: trained,
      promises: promisesFor(trained),
    });
    expect(aivat.mean).toBeCloseTo(chips.mean, 12);
    expect(aivat.variance).toBeLessThan(chips.variance / 4);
  });
});
