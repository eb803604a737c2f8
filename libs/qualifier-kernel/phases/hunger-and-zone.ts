import { activeOn, includesEffect } from '../deck.js';
import { rulesOf } from '../rules.js';
import { isSafe, zoneOn } from '../zone.js';
import type { Resolution } from './resolution.js';

export function resolveHunger(turn: Resolution): void {
  const { match } = turn;
  const { energyDrain, famineDrain, starvationDamage } = rulesOf(match.rulesVersion);
  const drain = includesEffect(activeOn(match.turn, match.deck), 'famine') ? famineDrain : energyDrain;
  for (const contestant of turn.standing) {
    contestant.energy = Math.max(0, contestant.energy - drain);
    if (contestant.energy > 0) continue;
    turn.harm(contestant, starvationDamage, 'hunger');
    match.events.push({ kind: 'starved', contestant: contestant.id, damage: starvationDamage });
  }
}

export function resolveZone(turn: Resolution): void {
  const zone = zoneOn(turn.match.turn);
  for (const contestant of turn.standing) {
    if (isSafe(contestant, zone)) continue;
    turn.harm(contestant, zone.damage, 'zone');
    turn.match.events.push({ kind: 'burned', contestant: contestant.id, damage: zone.damage });
  }
}
