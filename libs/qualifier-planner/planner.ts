import { type Action, type Match, type Observation, ownEntry, SEAT_COUNT } from '#libs/qualifier-kernel';
import type { Random } from '#libs/seeded-random';
import { deedOf } from './deeds.js';
import { catchUp, guessOpening } from './guess.js';
import { Habits } from './habits.js';
import { optionsIn } from './options.js';
import { Reputation } from './reputation.js';
import { type Effort, search, USUAL_EFFORT } from './search.js';
import { OWN_TEMPER, responseIn, type Tempers } from './temper.js';

const GUESSES = 2;

/** Plays one seat of one match. It knows the rules and that seat's observations, and nothing else. */
export class Planner {
  private readonly reputations = Array.from({ length: SEAT_COUNT }, () => new Reputation());
  private guesses: Match[] = [];
  private previous: Observation | undefined;

  constructor(private readonly effort: Effort = USUAL_EFFORT) {}

  /** One of the observation's legal actions. Turns come in order, and some may be left out. */
  choose(observation: Observation, random: Random): Action {
    const { id } = ownEntry(observation);
    if (!this.previous)
      this.guesses = Array.from({ length: GUESSES }, () => guessOpening(observation, random));
    else if (this.previous.turn === observation.turn - 1) this.watchRivals(id, this.previous, observation);
    this.previous = observation;

    const tempers = this.tempersFor(id);
    this.guesses = this.guesses.map((guess) => catchUp(guess, observation, tempers, random));
    return search(
      optionsIn(observation, random),
      { id, guesses: this.guesses, tempers },
      this.effort,
      random,
    );
  }

  private tempersFor(ownId: number): Tempers {
    return this.reputations.map(({ temper }, seat) => (seat + 1 === ownId ? OWN_TEMPER : temper));
  }

  /** Notes what the rivals that were in sight have done, and on what occasion. */
  private watchRivals(ownId: number, before: Observation, now: Observation): void {
    const guess = this.guesses[0]!;
    const habits = new Habits(guess, this.tempersFor(ownId));
    for (const { id } of before.contestants) {
      if (id === ownId) continue;
      const deed = deedOf(id, now.seen);
      const occasion = habits.occasionOf(guess.contestants[id - 1]!);
      if (occasion && (deed ?? now.contestants.some((one) => one.id === id)))
        this.reputations[id - 1]!.note(occasion, responseIn(deed));
    }
  }
}
