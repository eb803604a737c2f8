import { type Random, Seed, shuffled } from '#libs/seeded-random';
import type { Play } from '../action.js';
import { contestantOf, type Match, SEAT_COUNT } from '../match.js';
import type { Observation } from '../observation-schema.js';
import { observe } from '../observation.js';
import {
  ambush,
  braceAfterStriking,
  fightToTheEnd,
  finishOff,
  guardWhenAttacked,
  keepDistance,
  punishAggressor,
  quarrelOverGoods,
  robWhenStarving,
  stalk,
  strikeBack,
} from './fighting.js';
import { offerBread, returnFavour } from './sharing.js';
import { type Decision, Situation, type Tactic } from './situation.js';
import {
  driftToCentre,
  eatToHeal,
  eatWhenHungry,
  raceToSupplyDrop,
  seek,
  stayInZone,
  takeHere,
} from './survival.js';

export const HOUSE_STYLES = ['forager', 'hunter', 'cautious', 'diplomat'] as const;
export type HouseStyle = (typeof HOUSE_STYLES)[number];

/** A style is its habits in order of priority: the first that applies decides. */
const HABITS: Record<HouseStyle, Tactic[]> = {
  forager: [
    stayInZone(1),
    finishOff,
    eatWhenHungry,
    strikeBack,
    quarrelOverGoods,
    takeHere('bread'),
    fightToTheEnd,
    seek('bread', 3),
    raceToSupplyDrop,
    returnFavour,
    eatToHeal(12),
    robWhenStarving,
    driftToCentre(1),
  ],
  hunter: [
    stayInZone(0),
    finishOff,
    braceAfterStriking,
    eatWhenHungry,
    takeHere('circuit'),
    takeHere('bread'),
    seek('bread', 3),
    eatToHeal(16),
    ambush,
    fightToTheEnd,
    seek('circuit', 3),
    raceToSupplyDrop,
    returnFavour,
    stalk,
    robWhenStarving,
    driftToCentre(1),
  ],
  cautious: [
    stayInZone(2),
    eatWhenHungry,
    finishOff,
    fightToTheEnd,
    guardWhenAttacked,
    takeHere('bread'),
    takeHere('circuit'),
    seek('bread', 3),
    raceToSupplyDrop,
    eatToHeal(14),
    robWhenStarving,
    keepDistance,
    driftToCentre(2),
  ],
  diplomat: [
    stayInZone(1),
    strikeBack,
    takeHere('bread'),
    returnFavour,
    seek('bread', 1),
    offerBread,
    eatWhenHungry,
    fightToTheEnd,
    seek('bread', 3),
    takeHere('circuit'),
    raceToSupplyDrop,
    eatToHeal(16),
    punishAggressor,
    robWhenStarving,
    driftToCentre(1),
  ],
};

const STAND_GUARD: Decision = { action: { verb: 'guard', args: {} }, diary: 'Holding my ground.' };

export function decide(style: HouseStyle, observation: Observation, random: Random): Decision {
  const situation = new Situation(observation, random);
  for (const habit of HABITS[style]) {
    const decision = habit(situation);
    if (decision) return decision;
  }
  return STAND_GUARD;
}

/** The house contestants of one match. What they do follows from its seed and what each of them sees. */
export class House {
  private readonly seed: Seed;

  constructor(matchSeed: string) {
    this.seed = Seed.from(matchSeed).derive('house');
  }

  /** Styles for the empty seats, as evenly mixed as their number allows. */
  cast(seats: number): HouseStyle[] {
    const random = this.seed.stream();
    const rounds = Array.from({ length: SEAT_COUNT / HOUSE_STYLES.length }, () =>
      shuffled(HOUSE_STYLES, random),
    );
    return shuffled(rounds.flat().slice(0, seats), random);
  }

  play(match: Match, contestant: number, style: HouseStyle): Play & Decision {
    const random = this.seed.stream(match.turn, contestantOf(match, contestant).spawn);
    return { contestant, ...decide(style, observe(match, contestant), random) };
  }
}
