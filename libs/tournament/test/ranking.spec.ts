import { Seed } from '#libs/seeded-random';
import { rank } from '../ranking.js';

const NAMES = [...'abcdef'];

/** Each observation has a difficulty that all share, and each player its own luck in it. */
const KINDS = {
  'heavy-tailed': {
    truth: 0,
    draw: (shared, own, edge) => 10 * (shared - 0.5) + Math.log(own / (1 - own)) ** 3 + 80 * edge,
  },
  'won or lost': { truth: 0.5, bounds: [0, 1], draw: (shared, own, edge) => Number(shared + own + edge > 1) },
};

function rankingOf({ draw, bounds }, seed, size, edgeOf = () => 0) {
  const random = Seed.from(seed).stream();
  const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
  const shared = Array.from({ length: size }, uniform);
  const byPlayer = NAMES.map((_, player) =>
    Float64Array.from(shared, (common) => draw(common, uniform(), edgeOf(player))),
  );
  return rank({
    names: NAMES,
    games: [{ byPlayer, bounds, roundLength: 1, fewestDiffering: 6, weight: 1, centre: 0 }],
    risk: 0.05,
  });
}

describe.each(Object.entries(KINDS))('a ranking of %s scores', (_, kind) => {
  it('among equals holds the truth, and seldom has a verdict', () => {
    const rankings = Array.from({ length: 100 }, (_, seed) => rankingOf(kind, `equal ${seed}`, 40));
    const intervals = rankings.flatMap(({ standings }) => standings.map(({ ci95 }) => ci95));
    const covered =
      intervals.filter(([low, high]) => low <= kind.truth && kind.truth <= high).length / intervals.length;
    expect(covered).toBeGreaterThan(0.92);
    expect(covered).toBeLessThan(0.995);
    expect(
      rankings.filter(({ pairs }) => pairs.some(({ verdict }) => verdict !== 'inconclusive')).length,
    ).toBeLessThanOrEqual(8);
  });

  it('puts known strengths in order, with ranges that agree with the verdicts', () => {
    const { standings, pairs } = rankingOf(kind, 'known', 4000, (player) => player / 10);
    expect(standings.map(({ player, rank, rankRange }) => [player, rank, rankRange])).toEqual(
      NAMES.toReversed().map((name, index) => [name, index + 1, [index + 1, index + 1]]),
    );
    expect(pairs.map(({ verdict }) => verdict)).toEqual(Array(15).fill('better'));
  });
});
