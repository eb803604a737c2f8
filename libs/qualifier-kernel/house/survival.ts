import { BREAD_HEALTH, MAX_HEALTH } from '../contestant.js';
import { type Cell, CENTRE, stepsBetween } from '../floor.js';
import { CARRY_LIMIT, countAt, type Item } from '../goods.js';
import type { Situation, Tactic } from './situation.js';

const HUNGRY_ENERGY = 2;

export const eatWhenHungry: Tactic = (situation) => {
  if (!situation.can('eat') || situation.self.energy > HUNGRY_ENERGY) return undefined;
  return { action: { verb: 'eat', args: {} }, diary: 'Eating before hunger bites.' };
};

export const eatToHeal =
  (atHealth: number): Tactic =>
  (situation) => {
    const isHurt = situation.self.health <= Math.min(atHealth, MAX_HEALTH - BREAD_HEALTH);
    if (!situation.can('eat') || !isHurt) return undefined;
    return { action: { verb: 'eat', args: {} }, diary: 'Hurt. Bread will mend some of it.' };
  };

export const stayInZone =
  (turnsAhead: number): Tactic =>
  (situation) => {
    if (situation.isSafeIn(turnsAhead, situation.self)) return undefined;
    const action = situation.stepToLower(squaredDistanceToCentre);
    return action && { action, diary: 'The zone is closing. Moving in.' };
  };

export const takeHere =
  (item: Item): Tactic =>
  (situation) => {
    if (!hasRoomFor(item, situation) || countAt(situation.observation.goods, situation.self, item) === 0)
      return undefined;
    return {
      action: { verb: 'take', args: { item } },
      diary: `Picking up the ${item} under my feet.`,
      say: situation.inReach.length > 0 ? situation.remark(`I saw this ${item} first.`, 'Mine.') : undefined,
    };
  };

export const seek =
  (item: Item, withinSteps: number): Tactic =>
  (situation) => {
    if (!hasRoomFor(item, situation)) return undefined;
    const piles = situation.observation.goods.filter((pile) => {
      const steps = situation.stepsTo(pile);
      return pile[item] > 0 && steps <= withinSteps && situation.isSafeIn(steps, pile);
    });
    const goal = situation.cheapest(
      piles,
      (pile) => situation.stepsTo(pile) + claimsBeforeOurs(pile, situation),
    );
    const action = goal && situation.stepTowards(goal);
    return action && { action, diary: `Going for the ${item} at (${goal.x}, ${goal.y}).` };
  };

export const raceToSupplyDrop: Tactic = (situation) => {
  const { active, announced } = situation.observation.effects;
  const drop = [...announced, ...active].find((effect) => effect.kind === 'supply_drop');
  if (!drop || !hasRoomFor('bread', situation)) return undefined;
  const action = situation.stepTowards(drop.at);
  return (
    action && {
      action,
      diary: `Racing to the supply drop at (${drop.at.x}, ${drop.at.y}).`,
      say: situation.remark('That drop has my name on it.', 'Race you to the drop.'),
    }
  );
};

export const driftToCentre =
  (untilSteps: number): Tactic =>
  (situation) => {
    const action =
      situation.stepsTo(CENTRE) > untilSteps ? situation.stepToLower(squaredDistanceToCentre) : undefined;
    return action && { action, diary: 'Nothing for me here. Heading for the middle.' };
  };

function hasRoomFor(item: Item, { self }: Situation): boolean {
  return self.carrying[item] < CARRY_LIMIT[item];
}

function claimsBeforeOurs(pile: Cell, situation: Situation): number {
  return situation.rivals.filter((rival) => stepsBetween(rival, pile) < situation.stepsTo(pile)).length;
}

function squaredDistanceToCentre({ x, y }: Cell): number {
  return (x - CENTRE.x) ** 2 + (y - CENTRE.y) ** 2;
}
