import { againstHouse, mixedField, ONE_TRICK_PLANS, winsAmongEquals } from './simulation.js';

// Short seeded runs. The qualifier-balance benchmark has the full figures.
describe('balance', () => {
  it('gives no seat or spawn an edge among equals', () => {
    const { bySeat, bySpawn } = winsAmongEquals(320);
    for (const share of [...bySeat, ...bySpawn]) expect(Math.abs(share - 0.125)).toBeLessThan(0.055);
  });

  it('lets every style win, none over half the time, and mostly alone', () => {
    const { wins, singleWinnerShare, lengths } = mixedField(240);
    expect(Math.min(...Object.values(wins))).toBeGreaterThan(0.05);
    expect(Math.max(...Object.values(wins))).toBeLessThan(0.5);
    expect(singleWinnerShare).toBeGreaterThanOrEqual(0.9);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(50);
  });

  it.each(Object.keys(ONE_TRICK_PLANS))('places %s below the house', (name) => {
    const { plan, house } = againstHouse(name, 20);
    expect(plan).toBeGreaterThan(house + 1);
  });
});
