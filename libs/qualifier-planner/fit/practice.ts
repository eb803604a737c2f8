import {
  House,
  type HouseStyle,
  isOver,
  observe,
  placings,
  resolveTurn,
  SEAT_COUNT,
  startMatch,
} from '#libs/qualifier-kernel';
import { pick, Seed } from '#libs/seeded-random';
import { ASSETS, assetsIn, stageOf } from '../assets.js';
import { Habits } from '../habits.js';
import { OWN_TEMPER, type Temper } from '../temper.js';
import type { Contest } from './regression.js';

const OWN_ID = 1;
/** One of its actions in so many is random, so that the fit also meets positions that its habits avoid. */
const SLIPS_EVERY = 12;
/** Turns that follow each other tell much the same, so one in so many is kept. */
const KEEPS_EVERY = 5;

const NONE = ASSETS.map(() => 0);

/**
 * Plays the planner's habits, with no search, against the house. It returns some of the positions, each with who went
 * on to win. A row has the planner's assets in its first half, or a rival's in its second.
 */
export function practise(
  seed: string,
  houseTempers: Record<HouseStyle, Temper>,
): { stage: number; contest: Contest }[] {
  const random = Seed.from(seed).stream();
  const house = new House(seed);
  const styles = house.cast(SEAT_COUNT - 1);
  const tempers = [OWN_TEMPER, ...styles.map((style) => houseTempers[style])];
  const kept = [];
  let match = startMatch(seed);
  while (!isOver(match)) {
    const habits = new Habits(match, tempers);
    const { standing } = habits;
    if (standing[0]!.id === OWN_ID && random.below(KEEPS_EVERY) === 0) {
      const entrants = assetsIn(match, standing, tempers).map((assets, at) =>
        at === 0 ? assets.concat(NONE) : NONE.concat(assets),
      );
      kept.push({ stage: stageOf(match.turn), standing, entrants });
    }
    const plays = standing.map((one) => {
      if (one.id !== OWN_ID) return house.play(match, one.id, styles[one.id - 2]!);
      const action =
        random.below(SLIPS_EVERY) === 0
          ? pick(observe(match, one.id).legal_actions, random)
          : habits.actionOf(one, random.fraction(), random.fraction());
      return { contestant: one.id, action };
    });
    match = resolveTurn(match, plays);
  }
  const { contestant } = pick(
    placings(match).filter(({ place }) => place === 1),
    random,
  );
  return kept.map(({ stage, standing, entrants }) => ({
    stage,
    contest: { entrants, winner: standing.findIndex(({ id }) => id === contestant) },
  }));
}
