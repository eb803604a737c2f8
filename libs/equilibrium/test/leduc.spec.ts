import { leadOf, newTrainingState } from '#libs/equilibrium';
import { Seed } from '#libs/seeded-random';
import { dealsFrom, enumerate, exploitabilityOf, leduc, promisesFor, randomTable, train } from './leduc.js';

const trained = train(1000);

describe('training on Leduc', () => {
  it('starts from the published exploitability of playing at random', () => {
    expect(exploitabilityOf(train(0))).toBeCloseTo(2.3736, 3);
  });

  it("nears an equilibrium, and the game's published value", () => {
    expect(exploitabilityOf(trained)).toBeLessThan(0.06);
    const { chips } = enumerate({ scored: 0, strategy: trained, known: trained, promises: promisesFor(trained) });
    expect(chips.mean).toBeCloseTo(-0.0856, 1.5);
  });

  it('beats its own early play', () => {
    const { mean, margin } = leadOf(leduc, trained, train(5), dealsFrom(Seed.from('lead').stream(), 2000));
    expect(mean).toBeGreaterThan(margin);
  });

  it('goes on from its regrets and sums as if it had never stopped', () => {
    const [stopped, resumed] = [0, 1].map(() => newTrainingState(leduc, 2));
    train(20, stopped);
    resumed.regrets.set(stopped.regrets);
    resumed.strategySums.set(stopped.strategySums);
    expect(train(40, resumed, 20)).toEqual(train(40));
  });
});

describe.each([0, 1])('AIVAT for seat %i', (scored) => {
  const strategy = randomTable(leduc.actions, `black box ${scored}`);

  it('has exactly the mean of the chips, even with values that mean nothing', () => {
    const [known, promises] = [randomTable(leduc.actions, 'known'), randomTable(leduc.values, 'values')];
    const { chips, aivat } = enumerate({ scored, strategy, known, promises });
    expect(aivat.mean).toBeCloseTo(chips.mean, 12);
  });

  it('has that mean and a tenth of the variance with trained values', () => {
    const { chips, aivat } = enumerate({ scored, strategy, known: trained, promises: promisesFor(trained) });
    expect(aivat.mean).toBeCloseTo(chips.mean, 12);
    expect(aivat.variance).toBeLessThan(chips.variance / 10);
  });
});
