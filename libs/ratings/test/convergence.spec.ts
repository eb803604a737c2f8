import { conservativeBound, Ratings } from '#libs/ratings';
import {
  agent,
  agentOrder,
  drawnPokerLadder,
  drawnQualifierLadder,
  placeHunter,
  playPokerLadder,
  rated,
} from './simulation.js';

const POKER = { a: 80, b: 40, c: 0, d: -40, e: -80, f: -200 };
const QUALIFIER = { a: 34, b: 28, c: 22, d: 16 };
const SEEDS = Array.from({ length: 10 }, (_, index) => `ladder ${index}`);

describe.each([
  ['poker', POKER, drawnPokerLadder],
  ['qualifier', QUALIFIER, drawnQualifierLadder],
])('a %s ladder of known strengths', (game, strengths, simulate) => {
  it('recovers their order in 200 matches each', () => {
    for (const seed of SEEDS) {
      expect(agentOrder(rated(game, simulate(strengths, 200, seed)))).toEqual(Object.keys(strengths));
    }
  });

  it('gives the same numbers when it is stored after every match as when it is recomputed', () => {
    const results = simulate(strengths, 50, 'stored');
    let stored = '[]';
    for (const result of results) {
      const ratings = new Ratings(game, 'open', JSON.parse(stored));
      ratings.add(result);
      stored = JSON.stringify(ratings.all());
    }
    expect(JSON.parse(stored)).toEqual(rated(game, results).all());
  });
});

describe('a poker rating', () => {
  it('is within two sigma of the truth about as often as that promises', () => {
    const hits = Array.from({ length: 50 }, (_, seed) =>
      rated('poker', drawnPokerLadder(POKER, 40, `${seed}`)),
    )
      .flatMap((ratings) => Object.keys(POKER).map((name) => ({ name, ...ratings.of(agent(name)).skill })))
      .filter(({ name, mu, sigma }) => Math.abs(mu - POKER[name]) < 2 * sigma);
    expect(hits.length / 300).toBeGreaterThan(0.92);
  });

  it('stays below the truth for a version that is uploaded again and again, and stopped at its luckiest', () => {
    const peaks = Array.from({ length: 20 }, (_, upload) => {
      const ratings = new Ratings('poker', 'open');
      const bounds = drawnPokerLadder({ same: -50 }, 200, `upload ${upload}`).map((result) => {
        ratings.add(result);
        return conservativeBound(ratings.of(agent('same')).skill);
      });
      return Math.max(...bounds);
    });
    expect(Math.max(...peaks)).toBeLessThan(-50);
  });

  it('goes by chips in real matches, where good places can be bought with them', () => {
    const standingOf = (player) =>
      rated('poker', playPokerLadder({ player }, 60, 'places')).of(agent('player'));
    const [hunter, tight] = [standingOf(placeHunter), standingOf('tight')];
    expect(hunter.sumOfPlaces).toBeLessThan(tight.sumOfPlaces);
    expect(hunter.skill.mu).toBeLessThan(tight.skill.mu);
    expect(conservativeBound(hunter.skill)).toBeLessThan(conservativeBound(tight.skill));
  });
});
