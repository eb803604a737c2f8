import type { Random } from '#libs/seeded-random';
import type { CardCode } from './card.js';
import { ALL_RANKS, MAJOR_BIT, MINOR_BIT, RANK_BITS, type Strength, strengthOfSet } from './evaluator.js';
import type { Stub } from './stub.js';

/** Shared cards as a set. Mutable, since an estimate goes through thousands of boards. */
export class Board {
  private minor = 0;
  private major = 0;

  constructor(codes: readonly CardCode[]) {
    for (const code of codes) this.toggle(code);
  }

  /** Of the board alone. */
  get strength(): Strength {
    return strengthOfSet(this.minor, this.major);
  }

  /** A bit for each rank on the board, from the deuce up. */
  get ranks(): number {
    const both = this.minor | this.major;
    return (both | (both >> RANK_BITS)) & ALL_RANKS;
  }

  ranksIn(suit: number): number {
    return ((suit & 2 ? this.major : this.minor) >> ((suit & 1) * RANK_BITS)) & ALL_RANKS;
  }

  toggle(code: CardCode): void {
    this.minor ^= MINOR_BIT[code]!;
    this.major ^= MAJOR_BIT[code]!;
  }

  copy(other: Board): void {
    this.minor = other.minor;
    this.major = other.major;
  }

  runOut(known: Board, missing: number, stub: Stub, random: Random): void {
    this.copy(known);
    stub.putBack();
    for (let card = 0; card < missing; card++) this.toggle(stub.draw(random));
  }

  strengthWith(first: CardCode, second: CardCode): Strength {
    return strengthOfSet(
      this.minor | MINOR_BIT[first]! | MINOR_BIT[second]!,
      this.major | MAJOR_BIT[first]! | MAJOR_BIT[second]!,
    );
  }
}
