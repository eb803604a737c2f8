import { activeOn, includesEffect } from '../deck.js';
import { isSafe, zoneOn } from '../zone.js';
import type { Resolution } from './resolution.js';

const ENERGY_DRAIN = 1;
const FAMINE_DRAIN = 2;
const STARVATION_DAMAGE = 2;

export function resolveHunger(turn: Resolution): void {
  const { match } = turn;
  const drain = includesEffect(activeOn(match.turn, match.deck), 'famine') ? FAMINE_DRAIN : ENERGY_DRAIN;
  for (const contestant of turn.standing) {
    contestant.energy = Math.max(0, contestant.energy - drain);
    if (contestant.energy > 0) continue;
    turn.harm(contestant, STARVATION_DAMAGE, 'hunger');
    match.events.push({ kind: 'starved', contestant: contestant.id, damage: STARVATION_DAMAGE });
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
