import {
  BREAD_ENERGY,
  BREAD_HEALTH,
  CARRY_LIMIT,
  CENTRE,
  type Contestant,
  FLOOR,
  isSafe,
  type Match,
  stepsBetween,
  type Zone,
  zoneOn,
} from '#libs/qualifier-kernel';
import { faithOf, type Tempers } from './temper.js';

/** What tells how well a contestant is placed. The first is always 1: it carries the planner's edge over a rival. */
export const ASSETS = [
  'being there',
  'health',
  'logarithm of health',
  'turns of food',
  'turns until it starves to death',
  'energy, up to 3',
  'loaves',
  'has a loaf',
  'circuits',
  'its share of the bread on the floor',
  'its share of the circuits on the floor',
  'a loaf that it expects back',
  'a loaf that it will pass to and fro',
  'steps to the centre',
  'steps to the safe zone',
] as const;

/** The collapsed floor has felled even the healthiest by then. */
const LAST_TURN = 44;

/** By steps: a claim to a pile falls to a third with each. */
const CLAIMS = Array.from({ length: FLOOR.width + FLOOR.height }, (_, steps) => 1 / 3 ** steps);
/** Stands for the chance that nobody fetches a pile. */
const NOBODYS_CLAIM = CLAIMS[4]!;

/** A row for each of those standing, in the order of `ASSETS`. */
export function assetsIn(match: Match, standing: readonly Contestant[], tempers: Tempers): number[][] {
  const zone = zoneOn(match.turn);
  const turnsLeft = Math.max(0, LAST_TURN - match.turn);
  const piles = match.goods.filter((pile) => isSafe(pile, zone));
  const claims = piles.map((pile) =>
    standing.reduce((sum, one) => sum + CLAIMS[stepsBetween(one, pile)]!, NOBODYS_CLAIM),
  );

  return standing.map((one) => {
    const { id, health, energy, carrying } = one;
    let breadNear = 0;
    let circuitsNear = 0;
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[index]!;
      const share = CLAIMS[stepsBetween(one, pile)]! / claims[index]!;
      breadNear += share * pile.bread;
      circuitsNear += share * pile.circuit;
    }
    let lent = 0;
    let borrowed = 0;
    for (const event of match.events) {
      if (event.kind !== 'gave' || event.item !== 'bread' || standing.length <= 2) continue;
      if (event.contestant === id) lent = faithOf(tempers, event.target);
      if (event.target === id) borrowed = faithOf(tempers, id) * faithOf(tempers, event.contestant);
    }
    const food = energy + BREAD_ENERGY * carrying.bread;
    return [
      1,
      health,
      Math.log(health),
      Math.min(turnsLeft, food),
      Math.min(turnsLeft, food + (health + BREAD_HEALTH * carrying.bread) / 2),
      Math.min(3, energy),
      carrying.bread,
      Math.min(1, carrying.bread),
      carrying.circuit,
      Math.min(breadNear, CARRY_LIMIT.bread + 1 - carrying.bread),
      Math.min(circuitsNear, CARRY_LIMIT.circuit - carrying.circuit),
      lent,
      borrowed,
      stepsBetween(one, CENTRE),
      stepsOutside(one.x, zone) + stepsOutside(one.y, zone),
    ];
  });
}

const stepsOutside = (coordinate: number, { safe }: Zone) =>
  safe ? Math.max(0, safe.min - coordinate, coordinate - safe.max) : 0;

/** A stage is the life of one ring of the zone, and the last is the collapse. Each weighs the assets in its own way. */
export const STAGES = 6;

export const stageOf = (turn: number): number => zoneOn(turn).safe?.min ?? STAGES - 1;

export function worthOf(assets: readonly number[], weights: readonly number[]): number {
  let worth = 0;
  for (let index = 0; index < assets.length; index++) worth += assets[index]! * weights[index]!;
  return worth;
}
