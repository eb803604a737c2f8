import { Seed } from '#libs/seeded-random';
import { type Action, type Play, type Verb, WAIT } from '../action.js';
import { type Cause, type Contestant, isStanding } from '../contestant.js';
import type { Match } from '../match.js';

type ArgsOf<Name extends Verb> = Extract<Action, { verb: Name }>['args'];

/** A turn part-way through its phases, which change `match`, a private copy, in place. */
export class Resolution {
  readonly match: Match;
  readonly standing: Contestant[];
  private readonly plays: Map<number, Play>;
  private readonly fatalHarm = new Map<Contestant, Cause>();

  constructor(before: Match, plays: readonly Play[]) {
    const contestants = before.contestants.map((one) => ({ ...one, carrying: { ...one.carrying } }));
    this.match = { ...before, contestants, events: [], speech: [] };
    this.standing = contestants.filter(isStanding);
    this.plays = new Map(plays.map((play) => [play.contestant, play]));
  }

  playOf({ id }: Contestant): Play {
    return this.plays.get(id) ?? { contestant: id, action: WAIT };
  }

  verbOf(contestant: Contestant): Verb {
    return this.playOf(contestant).action.verb;
  }

  /** Those who chose this verb, by number. */
  choosing<Name extends Verb>(verb: Name): { actor: Contestant; args: ArgsOf<Name> }[] {
    return this.standing
      .filter((actor) => this.verbOf(actor) === verb)
      .map((actor) => ({ actor, args: this.playOf(actor).action.args as ArgsOf<Name> }));
  }

  harm(contestant: Contestant, damage: number, cause: Cause): void {
    if (contestant.health > 0 && contestant.health <= damage) this.fatalHarm.set(contestant, cause);
    contestant.health -= damage;
  }

  /** What took the last of a contestant's health, if it has none left. */
  causeOfFall(contestant: Contestant): Cause | undefined {
    return contestant.health <= 0 ? this.fatalHarm.get(contestant) : undefined;
  }

  /** Whether a claimant is among the lucky when rivals, itself included, want more than the supply. */
  winsLottery(claimant: Contestant, claimants: readonly Contestant[], supply: number): boolean {
    if (claimants.length <= supply) return true;
    const lottery = Seed.from(this.match.seed).derive('lottery');
    const ticket = ({ spawn }: Contestant) => lottery.stream(this.match.turn, spawn).fraction();
    const drawn = claimants.toSorted((one, other) => ticket(one) - ticket(other) || one.spawn - other.spawn);
    return drawn.indexOf(claimant) < supply;
  }
}
