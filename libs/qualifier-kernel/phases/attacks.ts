import { type Contestant, MAX_ENERGY } from '../contestant.js';
import { contestantOf } from '../match.js';
import type { Resolution } from './resolution.js';

const BASE_DAMAGE = 4;
const CIRCUIT_DAMAGE = 2;
const COUNTER_DAMAGE = 2;
const ENERGY_THEFT = 2;

export function attackDamage(circuits: number): number {
  return BASE_DAMAGE + CIRCUIT_DAMAGE * circuits;
}

export function resolveAttacks(turn: Resolution): void {
  const attacks = turn.choosing('attack');
  const blows = attacks.map(({ actor, args }) => {
    const target = contestantOf(turn.match, args.target);
    const attackers = attacks.filter((other) => other.args.target === target.id).length;
    return { attacker: actor, target, ...weighBlow(turn, actor, target, attackers) };
  });

  for (const { actor } of turn.choosing('guard'))
    turn.match.events.push({ kind: 'guarded', contestant: actor.id });
  for (const { attacker, target, damage, counter, stolen } of blows) {
    turn.harm(target, damage, 'combat');
    turn.harm(attacker, counter, 'combat');
    target.energy -= stolen;
    attacker.energy += stolen;
    turn.match.events.push({ kind: 'attacked', contestant: attacker.id, target: target.id, damage });
  }
  for (const { attacker } of blows) attacker.energy = Math.min(MAX_ENERGY, attacker.energy);
}

/** Attackers share a target's energy evenly when it has too little for them all. */
function weighBlow(turn: Resolution, attacker: Contestant, target: Contestant, attackers: number) {
  const isGuarding = turn.verbOf(target) === 'guard';
  const isHalved = isGuarding || turn.verbOf(target) === 'move';
  const fullDamage = attackDamage(attacker.carrying.circuit);
  return {
    damage: isHalved ? Math.floor(fullDamage / 2) : fullDamage,
    counter: isGuarding ? COUNTER_DAMAGE : 0,
    stolen: isGuarding ? 0 : Math.min(ENERGY_THEFT, Math.floor(target.energy / attackers)),
  };
}
