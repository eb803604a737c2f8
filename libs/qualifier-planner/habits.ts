import {
  type Action,
  activeOn,
  attackDamage,
  BREAD_ENERGY,
  CARRY_LIMIT,
  type Cell,
  CENTRE,
  type Contestant,
  type Direction,
  DIRECTIONS,
  isSafe,
  isSameCell,
  isStanding,
  neighbour,
  type Match,
  MAX_ENERGY,
  REACH,
  stepsBetween,
  WAIT,
  type Zone,
  zoneOn,
} from '#libs/qualifier-kernel';
import { faithOf, type Occasion, respond, type Tempers } from './temper.js';

const GUARD: Action = { verb: 'guard', args: {} };
const EAT: Action = { verb: 'eat', args: {} };
const TAKE_BREAD: Action = { verb: 'take', args: { item: 'bread' } };
const TAKE_CIRCUIT: Action = { verb: 'take', args: { item: 'circuit' } };

const HUNGRY_ENERGY = 2;
const HURT_HEALTH = 14;
const WALKING_STEPS = 3;
/** Nobody offers bread to one who is less likely than this to pass it back. */
const LEAST_FAITH = 1 / 2;

/** What a contestant has on its mind. With no occasion it has no choice, and runs its errand. */
interface Concern {
  readonly occasion: Occasion | undefined;
  /** Whom it would attack. */
  readonly target: Contestant | undefined;
  /** To whom it would give bread. */
  readonly friend: Contestant | undefined;
  readonly errand: Action | undefined;
}

const concern = (
  occasion?: Occasion,
  target?: Contestant,
  friend?: Contestant,
  errand?: Action,
): Concern => ({ occasion, target, friend, errand });

const alone = (errand: Action | undefined) => concern(undefined, undefined, undefined, errand);

const weakerOf = (one: Contestant | undefined, other: Contestant) =>
  one && one.health <= other.health ? one : other;

/**
 * A quick model of how anybody plays one turn of a match. All keep to the zone, eat and gather alike, and their
 * tempers decide what they do about a neighbour. `chance` and `whim` are uniform from 0 to 1.
 */
export class Habits {
  readonly standing: Contestant[];
  private readonly nextZone: Zone;
  private readonly isTruce: boolean = false;
  private readonly gale: Direction | undefined;
  /** Each has a bit for every number that did so in the turn before. */
  private readonly guarded: number = 0;
  private readonly attacked: number = 0;

  constructor(
    private readonly match: Match,
    private readonly tempers: Tempers,
  ) {
    this.standing = match.contestants.filter(isStanding);
    this.nextZone = zoneOn(match.turn + 1);
    for (const effect of activeOn(match.turn, match.deck)) {
      if (effect.kind === 'truce') this.isTruce = true;
      if (effect.kind === 'gale') this.gale = effect.direction;
    }
    for (const { kind, contestant } of match.events) {
      if (kind === 'guarded') this.guarded |= 1 << contestant;
      if (kind === 'attacked') this.attacked |= 1 << contestant;
    }
  }

  occasionOf(self: Contestant): Occasion | undefined {
    return this.concernOf(self, 0).occasion;
  }

  actionOf(self: Contestant, chance: number, whim: number): Action {
    const { occasion, target, friend, errand } = this.concernOf(self, whim);
    if (!occasion || !target) return errand ?? GUARD;
    switch (respond(this.tempers[self.id - 1]![occasion], chance)) {
      case 'attack':
        return this.isTruce ? GUARD : { verb: 'attack', args: { target: target.id } };
      case 'guard':
        return GUARD;
      case 'give':
        return friend ? { verb: 'give', args: { target: friend.id, item: 'bread' } } : (errand ?? GUARD);
      case 'errand':
        return errand ?? this.drift(self, whim) ?? this.stepAside(self, whim);
    }
  }

  private concernOf(self: Contestant, whim: number): Concern {
    if (this.nextZone.safe && !isSafe(self, this.nextZone))
      return alone(this.stepTowards(self, CENTRE, whim));
    const hasBread = self.carrying.bread > 0;
    const isHungry = hasBread && self.energy <= HUNGRY_ENERGY;
    const isHurt = hasBread && self.health <= HURT_HEALTH;
    const errand = isHungry ? EAT : this.fetchBread(self, whim);
    const { weakest, weakestOpen, aggressor, trusted } = this.neighboursOf(self, whim);
    if (!weakest) return alone(errand ?? (isHurt ? EAT : this.drift(self, whim)));

    const damage = attackDamage(self.carrying.circuit);
    const isDuel = this.standing.length === 2;
    const giver = hasBread && !isDuel ? this.whoJust('gave', self) : undefined;
    const friend = hasBread && !isDuel ? (giver ?? trusted) : undefined;
    const attacker = aggressor && this.whoJust('attacked', self);
    const mayFight = !this.isTruce;
    const anybody = weakestOpen ?? weakest;

    if (mayFight && weakest.health <= damage) return concern('canFell', weakest, friend, errand);
    if (isHungry) return concern('isHungry', anybody, friend, errand);
    if (mayFight && attacker) return concern('wasHit', attacker, friend, errand);
    if (mayFight && this.attacked & (1 << self.id)) return concern('hasStruck', anybody, friend, errand);
    if (errand) return concern('seesBread', anybody, friend, errand);
    if (isDuel || !this.nextZone.safe)
      return concern('isLastStand', anybody, friend, hasBread ? EAT : undefined);
    if (giver) return concern('wasGiven', giver, friend);
    if (this.canTakeCircuit(self)) return concern('isOnCircuit', anybody, friend, TAKE_CIRCUIT);
    if (isHurt) return concern('isHurt', anybody, friend, EAT);
    if (hasBread && self.energy <= MAX_ENERGY - BREAD_ENERGY) return concern('isPeckish', anybody, friend);
    if (mayFight && aggressor) return concern('sawBlow', aggressor, friend);
    if (mayFight && weakestOpen) {
      const isPrey = Math.ceil(weakestOpen.health / damage) < Math.floor(self.health / attackDamage(0));
      if (isPrey) return concern('seesPrey', weakestOpen, friend);
      if (self.energy <= 1) return concern('isStarving', weakestOpen, friend);
    }
    if (stepsBetween(self, CENTRE) > 1) return concern('isOffCentre', anybody, friend);
    return concern(mayFight && weakestOpen ? 'seesOpening' : 'seesGuards', anybody, friend);
  }

  /** Those in reach who stand out. This is the search's inner loop, so it makes no lists. The whim breaks ties. */
  private neighboursOf(self: Contestant, whim: number) {
    let weakest: Contestant | undefined;
    let weakestOpen: Contestant | undefined;
    let aggressor: Contestant | undefined;
    let trusted: Contestant | undefined;
    let mostFaith = LEAST_FAITH;
    const { standing } = this;
    for (let count = 0, at = Math.floor(whim * standing.length); count < standing.length; count++) {
      const other = standing[at]!;
      if (++at === standing.length) at = 0;
      if (other === self || stepsBetween(self, other) > REACH) continue;
      weakest = weakerOf(weakest, other);
      if (!(this.guarded & (1 << other.id))) weakestOpen = weakerOf(weakestOpen, other);
      if (this.attacked & (1 << other.id)) aggressor = weakerOf(aggressor, other);
      const faith = faithOf(this.tempers, other.id);
      if (faith <= mostFaith || other.carrying.bread === CARRY_LIMIT.bread) continue;
      trusted = other;
      mostFaith = faith;
    }
    return { weakest, weakestOpen, aggressor, trusted };
  }

  private canTakeCircuit(self: Contestant): boolean {
    if (self.carrying.circuit === CARRY_LIMIT.circuit) return false;
    for (const pile of this.match.goods) if (pile.circuit > 0 && isSameCell(pile, self)) return true;
    return false;
  }

  private whoJust(kind: 'gave' | 'attacked', self: Contestant): Contestant | undefined {
    for (const event of this.match.events) {
      if (event.kind !== kind || event.target !== self.id) continue;
      const doer = this.match.contestants[event.contestant - 1]!;
      if (isStanding(doer) && stepsBetween(self, doer) <= REACH) return doer;
    }
    return undefined;
  }

  /** Takes bread, or walks to the nearest. The whim chooses among piles that are equally near. */
  private fetchBread(self: Contestant, whim: number): Action | undefined {
    if (self.carrying.bread === CARRY_LIMIT.bread) return undefined;
    const { goods } = this.match;
    const first = Math.floor(whim * goods.length);
    let goal: Cell | undefined;
    let least = WALKING_STEPS + 1;
    for (let index = 0; index < goods.length; index++) {
      const pile = goods[(first + index) % goods.length]!;
      if (pile.bread === 0) continue;
      const steps = stepsBetween(self, pile);
      if (steps === 0) return TAKE_BREAD;
      if (steps >= least || !isSafe(pile, this.nextZone)) continue;
      goal = pile;
      least = steps;
    }
    return goal && this.stepTowards(self, goal, whim);
  }

  private drift(self: Contestant, whim: number): Action | undefined {
    return stepsBetween(self, CENTRE) > 1 ? this.stepTowards(self, CENTRE, whim) : undefined;
  }

  private stepAside(self: Contestant, whim: number): Action {
    const direction = DIRECTIONS[Math.floor(whim * DIRECTIONS.length)]!;
    const isOpen = direction !== this.gale && isSafe(neighbour(self, direction), this.nextZone);
    return isOpen ? { verb: 'move', args: { direction } } : WAIT;
  }

  /** Along the longer way first, unless a gale blocks it. */
  private stepTowards(from: Cell, goal: Cell, whim: number): Action | undefined {
    const east = goal.x - from.x;
    const south = goal.y - from.y;
    const across = this.open(east, 'east', 'west');
    const along = this.open(south, 'south', 'north');
    const direction = Math.abs(east) + whim - 0.5 > Math.abs(south) ? (across ?? along) : (along ?? across);
    return direction && { verb: 'move', args: { direction } };
  }

  private open(steps: number, forwards: Direction, backwards: Direction): Direction | undefined {
    const direction = steps > 0 ? forwards : backwards;
    return steps === 0 || direction === this.gale ? undefined : direction;
  }
}
