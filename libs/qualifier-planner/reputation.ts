import { HOUSE_TEMPERS } from './fitted.js';
import { type Occasion, OCCASIONS, type Odds, type Response, temperBy, totalOf } from './temper.js';

const STYLES = Object.values(HOUSE_TEMPERS);

/** What is expected of a rival by its style weighs as much as this many of its own deeds. */
const STYLE_WEIGHT = 3;

const ODDS_BY_STYLE = OCCASIONS.map((occasion) => STYLES.map((style) => style[occasion]));

/**
 * What one rival is likely to do. It is first taken for the house style that it most resembles, and then more and
 * more for what it has been seen to do, so that an entrant of any other kind is learnt too.
 */
export class Reputation {
  readonly temper = temperBy(() => 0);
  private readonly deeds = temperBy(() => 0);
  /** How likely each style is, given the deeds. */
  private shares = STYLES.map(() => 1 / STYLES.length);

  constructor() {
    this.reckon();
  }

  note(occasion: Occasion, response: Response): void {
    this.deeds[occasion][response]++;
    const likelihoods = STYLES.map((style, index) => this.shares[index]! * style[occasion][response]);
    const total = likelihoods.reduce((sum, one) => sum + one);
    this.shares = likelihoods.map((one) => one / total);
    this.reckon();
  }

  /** In place, since it runs for every rival in every turn. */
  private reckon(): void {
    OCCASIONS.forEach((occasion, index) => {
      const odds = this.temper[occasion];
      const deeds = this.deeds[occasion];
      const total = totalOf(deeds) + STYLE_WEIGHT;
      odds.attack = odds.guard = odds.give = odds.errand = 0;
      addTo(odds, deeds, 1 / total);
      ODDS_BY_STYLE[index]!.forEach((expected, style) =>
        addTo(odds, expected, (this.shares[style]! * STYLE_WEIGHT) / total),
      );
    });
  }
}

function addTo(sum: Odds, { attack, guard, give, errand }: Odds, factor: number): void {
  sum.attack += factor * attack;
  sum.guard += factor * guard;
  sum.give += factor * give;
  sum.errand += factor * errand;
}
