import { Seed } from '#libs/seeded-random';
import { type Action, type Play, type Verb, WAIT } from '../action.js';
import { type Cause, type Contestant, copyOf, isStanding } from '../contestant.js';
import { type Match, SEAT_COUNT } from '../match.js';

type ArgsOf<Name extends Verb> = Extract<Action, { verb: Name }>['args'];

let latestLottery: { seed: string; lottery: Seed } | undefined;

/**
 * The latest lottery seed is cached. Deriving one takes longer than a whole turn, and a search asks for the same one
 * many times.
 */
function lotteryOf(seed: string): Seed {
  if (latestLottery?.seed !== seed) latestLottery = { seed, lottery: Seed.from(seed).derive('lottery') };
  return latestLottery.lottery;
}

/** A turn part-way through its phases, which change `match`, a private copy, in place. */
export class Resolution {
  readonly match: Match;
  readonly standing: Contestant[];
  /** Both by number. */
  private readonly plays = new Array<Play | undefined>(SEAT_COUNT + 1);
  private readonly fatalHarm = new Array<Cause | undefined>(SEAT_COUNT + 1);

  constructor(before: Match, plays: readonly Play[]) {
    const contestants = before.contestants.map(copyOf);
    this.match = { ...before, contestants, events: [], speech: [] };
    this.standing = contestants.filter(isStanding);
    for (const play of plays) this.plays[play.contestant] = play;
  }

  playOf({ id }: Contestant): Play {
    return this.plays[id] ?? { contestant: id, action: WAIT };
  }

  verbOf(contestant: Contestant): Verb {
    return this.playOf(contestant).action.verb;
  }

  /** Those who chose this verb, by number. */
  choosing<Name extends Verb>(verb: Name): { actor: Contestant; args: ArgsOf<Name> }[] {
    const choices = [];
    for (const actor of this.standing) {
      const { action } = this.playOf(actor);
      if (action.verb === verb) choices.push({ actor, args: action.args as ArgsOf<Name> });
    }
    return choices;
  }

  harm(contestant: Contestant, damage: number, cause: Cause): void {
    if (contestant.health > 0 && contestant.health <= damage) this.fatalHarm[contestant.id] = cause;
    contestant.health -= damage;
  }

  /** What took the last of a contestant's health, if it has none left. */
  causeOfFall(contestant: Contestant): Cause | undefined {
    return contestant.health <= 0 ? this.fatalHarm[contestant.id] : undefined;
  }

  /** When the claimants want more than the supply, a lottery decides. This says whether one claimant wins in it. */
  winsLottery(claimant: Contestant, claimants: readonly Contestant[], supply: number): boolean {
    if (claimants.length <= supply) return true;
    const lottery = lotteryOf(this.match.seed);
    const ticket = ({ spawn }: Contestant) => lottery.stream(this.match.turn, spawn).fraction();
    const drawn = claimants.toSorted((one, other) => ticket(one) - ticket(other) || one.spawn - other.spawn);
    return drawn.indexOf(claimant) < supply;
  }
}
