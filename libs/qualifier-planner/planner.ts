import { P } from './lab.js';
import { type Action, type Match, type Observation, ownEntry, isSafe, neighbour } from '#libs/qualifier-kernel';
import { type Random, shuffled } from '#libs/seeded-random';
import { catchUp, deedOf, guessOpening } from './guess.js';
import { Habits, type Temper } from './habits.js';
import { Reputations } from './reputations.js';
import { search } from './search.js';

export class Planner {
  private guesses: Match[] = [];
  private last: Observation | undefined;
  private readonly reputations = new Reputations();
  private readonly temper: Temper = (id, occasion, chance) => this.reputations.draw(id, occasion, chance);

  choose(observation: Observation, random: Random): Action {
    const self = ownEntry(observation); const { id } = self;
    if (!this.last) this.guesses = Array.from({ length: P.worlds }, () => guessOpening(observation, random));
    else if (P.learn) {
      const match = this.guesses[0]!;
      const habits = new Habits(match);
      for (const rival of this.last.contestants) {
        const deed = deedOf(rival.id, observation)?.kind;
        if (rival.id === id || !(deed || observation.contestants.some((one) => one.id === rival.id))) continue;
        const response = deed === 'attacked' ? 'attack' : deed === 'guarded' ? 'guard' : deed === 'gave' || deed === 'gift_failed' ? 'give' : 'errand';
        habits.actionOf(match.contestants[rival.id - 1]!, (who, occasion) => { this.reputations.note(who, occasion, response); return response; }, 0, 0);
      }
    }
    this.last = observation;
    this.guesses = this.guesses.map((guess) => catchUp(guess, observation, this.temper, random));
    const actions = observation.legal_actions.filter((a) => a.verb !== 'wait' && !(a.verb === 'move' && isSafe(self, observation.zone) && !isSafe(neighbour(self, a.args.direction), observation.zone)) && !(a.verb === 'move' && !observation.zone.safe && observation.contestants.length === 1) && !(a.verb === 'eat' && self.energy > 6 && self.health > 18) && !(a.verb === 'give' && (a.args.item === 'circuit' || !P.give)));
    const rank = { guard: 0, take: 1, eat: 2, move: 3, give: 4, attack: 5, wait: 6 };
    return search(id, shuffled(actions, random).sort((a, b) => rank[a.verb] - rank[b.verb]), this.guesses, this.temper, random);
  }
}
