import { P } from './lab.js';
import {
  type Action, activeOn, attackDamage, CARRY_LIMIT, type Cell, CENTRE, type Contestant, type Direction, DIRECTIONS, isSafe, isStanding, type Match, REACH, stepsBetween, WAIT, type Zone, zoneOn,
} from '#libs/qualifier-kernel';
import type { Occasion, Response } from './reputations.js';

const GUARD: Action = { verb: 'guard', args: {} };
const EAT: Action = { verb: 'eat', args: {} };
const TAKE_BREAD: Action = { verb: 'take', args: { item: 'bread' } };
const TAKE_CIRCUIT: Action = { verb: 'take', args: { item: 'circuit' } };

const WALKING_STEPS = 3;

export type Temper = (id: number, occasion: Occasion, chance: number) => Response;

export class Habits {
  readonly standing: Contestant[];
  private readonly nextZone: Zone;
  private readonly isTruce: boolean = false;
  private readonly gale: Direction | undefined;
  private readonly hungryAt: number = 1;
  private guards = 0;

  constructor(private readonly match: Match) {
    this.standing = match.contestants.filter(isStanding);
    this.nextZone = zoneOn(match.turn + 1);
    for (const effect of activeOn(match.turn, match.deck)) {
      if (effect.kind === 'truce') this.isTruce = true;
      if (effect.kind === 'gale') this.gale = effect.direction;
      if (effect.kind === 'famine') this.hungryAt = 2;
    }
    for (const event of match.events) if (event.kind === 'guarded') this.guards |= 1 << event.contestant;
  }

  actionOf(self: Contestant, temper: Temper, chance: number, whim: number): Action {
    if (this.nextZone.safe && !isSafe(self, this.nextZone)) return this.stepTowards(self, CENTRE, whim) ?? GUARD;
    const isHungry = self.energy <= this.hungryAt && self.carrying.bread > 0;
    const errand = isHungry ? EAT : this.errandOf(self, whim);
    const near = this.standing.filter((other) => other !== self && stepsBetween(self, other) <= REACH);
    if (near.length === 0) return errand ?? (stepsBetween(self, CENTRE) > 1 ? this.stepTowards(self, CENTRE, whim) : undefined) ?? GUARD;

    let occasion: Occasion;
    let target: Contestant | undefined;
    const damage = attackDamage(self.carrying.circuit);
    if (self.carrying.bread > 0 && this.standing.length > 2 && (target = this.whoJust('gave', self, near))) occasion = 'wasGiven';
    else if (isHungry) return EAT;
    else if (this.isTruce) return errand ?? GUARD;
    else if ((target = near.find(({ health }) => health <= damage))) occasion = 'canFell';
    else if ((target = this.whoJust('attacked', self, near))) occasion = 'wasHit';
    else {
      const open = near.filter(({ id }) => !(this.guards & (1 << id)));
      const targets = open.length > 0 ? open : near;
      target = targets[Math.floor(whim * targets.length)]!;
      if (errand) occasion = 'hasErrand';
      else if (this.standing.length === 2 || !this.nextZone.safe) occasion = 'lastStand';
      else if (open.length === 0) occasion = 'seesGuards';
      else occasion = self.energy <= 1 ? 'isStarving' : 'seesOpening';
    }
    switch (temper(self.id, occasion, chance)) {
      case 'attack':
        return this.isTruce ? GUARD : { verb: 'attack', args: { target: target.id } };
      case 'guard':
        return GUARD;
      case 'give':
        return self.carrying.bread > 0 ? { verb: 'give', args: { target: target.id, item: 'bread' } } : GUARD;
      case 'errand':
        return errand ?? this.stepTowards(self, CENTRE, whim) ?? WAIT;
    }
  }

  private whoJust(kind: 'gave' | 'attacked', self: Contestant, near: readonly Contestant[]): Contestant | undefined {
    for (const event of this.match.events) {
      if (event.kind !== kind || event.target !== self.id) continue;
      const doer = near.find(({ id }) => id === event.contestant);
      if (doer) return doer;
    }
    return undefined;
  }

  private errandOf(self: Contestant, whim: number): Action | undefined {
    const wantsBread = self.carrying.bread < CARRY_LIMIT.bread;
    const wantsCircuit = self.carrying.circuit < CARRY_LIMIT.circuit;
    let goal: Cell | undefined;
    let least = WALKING_STEPS + 1;
    let canTakeCircuit = false;
    for (const pile of this.match.goods) {
      const steps = stepsBetween(self, pile);
      if (steps === 0 && pile.circuit > 0) canTakeCircuit = wantsCircuit;
      if (!wantsBread || pile.bread === 0) continue;
      if (steps === 0) return TAKE_BREAD;
      const cost = steps + ((whim * 97 * (pile.x * 9 + pile.y + 1)) % 1);
      if (cost < least && isSafe(pile, this.nextZone)) { goal = pile; least = cost; }
    }
    if (canTakeCircuit) return TAKE_CIRCUIT;
    return goal && this.stepTowards(self, goal, whim);
  }

  private stepTowards(from: Cell, goal: Cell, whim: number): Action | undefined {
    const dx = goal.x - from.x, dy = goal.y - from.y;
    let across: Direction | undefined = dx > 0 ? 'east' : dx < 0 ? 'west' : undefined;
    let along: Direction | undefined = dy > 0 ? 'south' : dy < 0 ? 'north' : undefined;
    if (across === this.gale) across = undefined;
    if (along === this.gale) along = undefined;
    const direction = Math.abs(dx) + whim - 0.5 > Math.abs(dy) ? (across ?? along) : (along ?? across);
    return direction && { verb: 'move', args: { direction } };
  }
}
