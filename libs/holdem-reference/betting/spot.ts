import { type Chance, type Line, type Player, type Worth, worthOf } from '#libs/equilibrium';
import { type Action, isAggressive } from '#libs/holdem';
import { Over } from './over.js';
import { follow, type Path, readRaise, startPath, weightWith } from './paths.js';
import { type Marks, Pause } from './pause.js';
import { FOLD, other, type Terms } from './terms.js';
import { RIVER, STACK, type Step, type Turn } from './tree.js';

/** The reference goes all-in rather than commit more of its stack than this. */
const MOST_SHORT_OF_ALL_IN = 0.7;

interface Betting {
  readonly street: number;
  /** What each had put in before this street. */
  readonly before: number;
  readonly committed: readonly [number, number];
  readonly actor: Player;
  readonly lastRaise: number;
  readonly isFirstTurn: boolean;
}

interface OwnMoves {
  readonly moves: readonly number[];
  /** By path and by child: its place in `moves`. */
  readonly choicesOnPaths: readonly (readonly number[])[];
}

/** A decision in a real hand. The reference plays a mix of what it would do on each of the paths. */
export class Spot implements Line {
  readonly phase: 'known' | 'scored';
  readonly street: number;
  /** The total to match. */
  readonly bet: number;
  private ownMoves?: OwnMoves;
  private ownChoices?: RealLine[];

  constructor(
    private readonly terms: Terms,
    private readonly paths: readonly Path[],
    readonly betting: Betting,
  ) {
    this.phase = betting.actor === terms.reference ? 'known' : 'scored';
    this.street = betting.street;
    this.bet = Math.max(betting.committed[0], betting.committed[1]);
  }

  /** The first decision once a street's cards are dealt. */
  static opening({ terms, street, stake, marks }: Pause): Spot {
    const paths = marks.map(({ mark, share }) => startPath(mark.children[0] as Turn, share));
    return new Spot(terms, paths, {
      street,
      before: street === 0 ? 0 : stake,
      committed: [street === 0 ? stake / 2 : stake, stake],
      actor: street === 0 ? 0 : 1,
      lastRaise: terms.bigBlind,
      isFirstTurn: true,
    });
  }

  /** At the reference's turn: what it may do. */
  get moves(): readonly number[] {
    return this.planMoves().moves;
  }

  choices(): readonly RealLine[] {
    return (this.ownChoices ??= this.moves.map((move) => this.afterOwn(move)));
  }

  chancesOfChoices(bucket: number): number[] {
    const { book } = this.terms;
    const { moves, choicesOnPaths } = this.planMoves();
    // The estimator asks this for every bucket of a range, so it is written with plain loops.
    const chances = new Array<number>(moves.length).fill(0);
    let total = 0;
    for (let index = 0; index < this.paths.length; index++) {
      const path = this.paths[index]!;
      const weight = weightWith(book, path, bucket);
      if (path.turn) book.addChances(path.turn, bucket, weight, choicesOnPaths[index]!, chances);
      else chances[choicesOnPaths[index]![0]!]! += weight;
      total += weight;
    }
    for (let choice = 0; choice < chances.length; choice++) chances[choice]! /= total;
    return chances;
  }

  /** At the other player's turn: how often the reference would fold, check or call, and raise in its place. */
  advice(bucket: number): [fold: number, call: number, raise: number] {
    const [fold, call] = [this.chanceOf('fold', bucket), this.chanceOf('call', bucket)];
    const canRaise = this.bet < this.terms.stack;
    return canRaise ? [fold, call, Math.max(0, 1 - fold - call)] : [fold, 1 - fold, 0];
  }

  worth(bucket: number): Worth {
    const { book, stack } = this.terms;
    const { committed, actor } = this.betting;
    const fold = this.chanceOf('fold', bucket);
    const promise = this.bet === stack ? 0 : this.meanOnPaths((turn) => book.promiseAt(turn, actor, bucket));
    return worthOf(committed[actor], committed[other(actor)], fold, promise);
  }

  moveOf(action: Action): number {
    if (action.action === 'fold') return FOLD;
    return isAggressive(action) ? this.betting.before + action.amount! : this.bet;
  }

  after(move: number): RealLine {
    if (this.phase === 'known') {
      if (!this.moves.includes(move)) throw new Error('The reference never makes this move.');
      return this.ownChoices?.[this.moves.indexOf(move)] ?? this.afterOwn(move);
    }
    const size = move === this.terms.stack && move > this.bet ? Infinity : (move - this.bet) / (2 * this.bet);
    return this.lineAfter(move, move === FOLD ? [] : this.paths.flatMap((path) => readRaise(path, size)));
  }

  private chanceOf(step: Step, bucket: number): number {
    return this.meanOnPaths((turn) => {
      const child = turn.steps.indexOf(step);
      return child < 0 ? 0 : this.terms.book.chanceOf(turn, bucket, child);
    });
  }

  private meanOnPaths(figureAt: (turn: Turn) => number): number {
    let [sum, total] = [0, 0];
    for (const { turn, weight } of this.paths) {
      if (turn) sum += weight * figureAt(turn);
      total += weight;
    }
    return sum / total;
  }

  private planMoves(): OwnMoves {
    if (this.ownMoves) return this.ownMoves;
    const moves: number[] = [];
    const choiceOf = (move: number) => (moves.includes(move) ? moves.indexOf(move) : moves.push(move) - 1);
    // On a path that has ended, the other player's last raise was small enough to count as a call.
    const choicesOnPaths = this.paths.map(({ turn }) =>
      turn ? turn.steps.map((_, child) => choiceOf(this.moveFor(turn, child))) : [choiceOf(this.bet)],
    );
    return (this.ownMoves = { moves, choicesOnPaths });
  }

  private moveFor({ steps, committed }: Turn, child: number): number {
    const { stack } = this.terms;
    const step = steps[child]!;
    if (step === 'fold') return FOLD;
    // A large bet may be read as an all-in, and to call that is to put in the rest.
    if (step === 'call') return committed.includes(STACK) ? stack : this.bet;
    if (step === 'allin') return stack;
    const total = this.bet + Math.max(this.betting.lastRaise, Math.round(2 * this.bet * step));
    return total > MOST_SHORT_OF_ALL_IN * stack ? stack : total;
  }

  private afterOwn(move: number): RealLine {
    const { moves, choicesOnPaths } = this.planMoves();
    const paths: Path[] = [];
    this.paths.forEach((path, index) => {
      choicesOnPaths[index]!.forEach((choice, child) => {
        if (moves[choice] === move) paths.push(path.turn ? follow(path, child, 1, true) : path);
      });
    });
    return this.lineAfter(move, paths);
  }

  private lineAfter(move: number, paths: readonly Path[]): RealLine {
    const { terms, bet, street } = this;
    const { committed, actor, isFirstTurn, lastRaise, before } = this.betting;
    if (move === FOLD) {
      return new Over(street, {
        stake: 0,
        rest: actor === terms.reference ? committed[actor] : -committed[actor],
      });
    }
    if (move > bet || isFirstTurn) {
      return new Spot(terms, paths, {
        street,
        before,
        committed: actor === 0 ? [move, bet] : [bet, move],
        actor: other(actor),
        lastRaise: Math.max(lastRaise, move - bet),
        isFirstTurn: false,
      });
    }
    if (street === RIVER || bet === terms.stack) return new Over(street, { stake: bet, rest: 0 });
    return new Pause(terms, 'closed', street, bet, this.marksFor(paths));
  }

  /** The next street starts from the real pot, so that errors of reading do not add up. */
  private marksFor(paths: readonly Path[]): Marks {
    const { book, bigBlind } = this.terms;
    const total = paths.reduce((sum, { weight }) => sum + weight, 0);
    const marks = new Map<Chance, number>();
    for (const { aggressors, weight } of paths) {
      for (const [{ closed }, share] of book.outline.tree.startsNear(aggressors, this.bet / bigBlind))
        marks.set(closed, (marks.get(closed) ?? 0) + (share * weight) / total);
    }
    return Array.from(marks, ([mark, share]) => ({ mark, share }));
  }
}

export type RealLine = Pause | Spot | Over;
