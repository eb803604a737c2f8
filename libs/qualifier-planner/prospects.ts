import { P } from './lab.js';
import { BREAD_ENERGY, BREAD_HEALTH, CARRY_LIMIT, CENTRE, type Contestant, isStanding, type Match, rulesOf, stepsBetween, zoneOn } from '#libs/qualifier-kernel';

const LAST_TURN = 43;

export function prospectsOf(match: Match, id: number): number {
  const self = match.contestants[id - 1]!;
  const standing = match.contestants.filter(isStanding);
  if (self.eliminated) {
    let n = 0;
    for (const o of match.contestants) if (o.eliminated && (o.eliminated.turn < self.eliminated.turn || (o.eliminated.turn === self.eliminated.turn && o.health < self.health))) n++;
    return (1 - P.win) * n / 7 + (n === 7 ? P.win : 0);
  }
  const turnsLeft = Math.max(1, LAST_TURN - match.turn);
  const bread = standing.map(() => 0);
  const circuits = standing.map(() => 0);
  const pulls = standing.map(() => 0);
  for (const pile of match.goods) {
    let total = P.far;
    for (let i = 0; i < standing.length; i++) total += pulls[i] = 1 / (1 << stepsBetween(standing[i]!, pile));
    for (let i = 0; i < standing.length; i++) {
      bread[i]! += (pile.bread * pulls[i]!) / total;
      circuits[i]! += (pile.circuit * pulls[i]!) / total;
    }
  }
  const zone = zoneOn(match.turn);
  const worths = standing.map((one, i) => {
    const loaves = one.carrying.bread + P.floor * Math.min(bread[i]!, CARRY_LIMIT.bread + 1 - one.carrying.bread);
    const arms = one.carrying.circuit + P.floor * Math.min(circuits[i]!, CARRY_LIMIT.circuit - one.carrying.circuit);
    const fedTurns = Math.min(turnsLeft, Math.max(0, one.energy + BREAD_ENERGY * loaves - 1));
    let out = 0;
    if (zone.safe) out = Math.max(0, zone.safe.min - one.x, one.x - zone.safe.max) + Math.max(0, zone.safe.min - one.y, one.y - zone.safe.max);
    const health = one.health - zone.damage * Math.max(0, out - 0.5);
    return health - P.frail * Math.max(0, P.frailAt - health) + P.heal * loaves + P.fed * fedTurns + P.circuit * arms * Math.min(1, turnsLeft / 10) - P.centre * stepsBetween(one, CENTRE);
  });
  const own = worths[standing.indexOf(self)]!;
  const spread = P.spread * Math.sqrt(turnsLeft);
  let outlasted = 8 - standing.length;
  let odds = 1;
  for (let i = 0; i < standing.length; i++) {
    if (standing[i] === self) continue;
    const e = Math.exp((worths[i]! - own) / spread);
    odds += e;
    outlasted += 1 / (1 + e);
  }
  return P.win / odds + ((1 - P.win) * outlasted) / 7;
}
