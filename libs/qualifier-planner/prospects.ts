import { isStanding, type Match, resultOf, SEAT_COUNT } from '#libs/qualifier-kernel';
import { assetsIn, stageOf, worthOf } from './assets.js';
import type { Tempers } from './temper.js';
import { WEIGHTS } from './fitted.js';

/** From 0 to 1: the mean of a contestant's chance to win and the share of its rivals that it may expect to outlast. */
export function prospectsOf(match: Match, id: number, tempers: Tempers): number {
  const self = match.contestants[id - 1]!;
  if (!isStanding(self)) {
    const { place } = resultOf(match, self);
    return blend(Number(place === 1), SEAT_COUNT - place);
  }
  const standing = match.contestants.filter(isStanding);
  const weights = WEIGHTS[stageOf(match.turn)]!;
  const assets = assetsIn(match, standing, tempers);
  const own = assets[standing.indexOf(self)]!;
  const ownWorth = worthOf(own, weights.own);
  let oddsAgainst = 0;
  let outlasted = SEAT_COUNT - standing.length;
  for (const rival of assets) {
    if (rival === own) continue;
    const odds = Math.exp(worthOf(rival, weights.rival) - ownWorth);
    oddsAgainst += odds;
    outlasted += 1 / (1 + odds);
  }
  return blend(1 / (1 + oddsAgainst), outlasted);
}

const blend = (win: number, outlasted: number) => (win + outlasted / (SEAT_COUNT - 1)) / 2;
