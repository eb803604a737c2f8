import {
  House,
  HOUSE_STYLES,
  type HouseStyle,
  isOver,
  resolveTurn,
  SEAT_COUNT,
  startMatch,
} from '#libs/qualifier-kernel';
import { deedOf } from '../deeds.js';
import { Habits } from '../habits.js';
import { OWN_TEMPER, responseIn, type Temper, temperBy, totalOf } from '../temper.js';

/** Every response keeps at least this chance, so that one odd deed cannot rule a style out. */
const LEAST_CHANCE = 0.01;

/** Counts how each house style responds on each occasion, in matches of the house alone. */
export function countTempers(matches: number): Record<HouseStyle, Temper> {
  const deeds = byStyle(() => temperBy(() => 1));
  for (let index = 0; index < matches; index++) {
    let match = startMatch(`tempers/${index}`);
    const house = new House(match.seed);
    const styles = house.cast(SEAT_COUNT);
    // No occasion depends on a temper.
    const tempers = styles.map(() => OWN_TEMPER);
    while (!isOver(match)) {
      const habits = new Habits(match, tempers);
      const plays = habits.standing.map(({ id }) => house.play(match, id, styles[id - 1]!));
      match = resolveTurn(match, plays);
      for (const one of habits.standing) {
        const occasion = habits.occasionOf(one);
        if (occasion) deeds[styles[one.id - 1]!][occasion][responseIn(deedOf(one.id, match.events))]++;
      }
    }
  }
  return byStyle((style) =>
    temperBy((occasion, response) => {
      const counts = deeds[style][occasion];
      return LEAST_CHANCE + ((1 - 4 * LEAST_CHANCE) * counts[response]) / totalOf(counts);
    }),
  );
}

const byStyle = (temperOf: (style: HouseStyle) => Temper) =>
  Object.fromEntries(HOUSE_STYLES.map((style) => [style, temperOf(style)])) as Record<HouseStyle, Temper>;
