import { rate, rating } from 'openskill';
import type { HouseStyle } from '#libs/qualifier-kernel';
import { placeOf, type RatingMethod, type Skill } from './skill.js';
import { plackettLuceWithTies } from './tied-places.js';

const OPTIONS = { tau: 0.02, model: plackettLuceWithTies };

const anchorAt = (mu: number): Skill => ({ mu, sigma: 0 });

/**
 * About what each style earns when it plays the house as a competitor, which `npm run bench -- ladder` prints beside
 * these. They define the scale, so they are not fitted again: that would move every rating.
 */
const anchors: Record<HouseStyle, Skill> = {
  forager: anchorAt(28.3),
  hunter: anchorAt(24.6),
  cautious: anchorAt(26.6),
  diplomat: anchorAt(20.4),
};

/** OpenSkill's Plackett-Luce model, for a game whose aim is a place. */
export const byPlaces: RatingMethod = {
  unit: 'openskill',
  newcomer: rating(),
  anchors,

  rate(seats) {
    const rank = seats.map((seat) => placeOf(seat, seats));
    const teams = seats.map(({ skill }) => [skill]);
    return rate(teams, { ...OPTIONS, rank }).map(([rated], seat) => {
      const { skill, walkedAway } = seats[seat]!;
      const { mu, sigma } = rated!;
      // Walking away must not narrow sigma. If last place was expected, that would outweigh the fall in mu and raise
      // the rating.
      return walkedAway ? { mu: Math.min(mu, skill.mu), sigma: skill.sigma } : { mu, sigma };
    });
  },
};
