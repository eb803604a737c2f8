import { type Chance, type Line, type Worth, worthOf } from '#libs/equilibrium';
import { PlainLine } from './plain-line.js';
import { other, type Terms } from './terms.js';

export type Marks = readonly { readonly mark: Chance; readonly share: number }[];

/** The moment before or after the cards of a street. `marks` are the places of the trained game that stand for it. */
export class Pause extends PlainLine implements Line {
  constructor(
    readonly terms: Terms,
    readonly phase: 'closed' | 'dealt',
    readonly street: number,
    readonly stake: number,
    readonly marks: Marks,
  ) {
    super();
  }

  static opening(terms: Terms): Pause {
    return new Pause(terms, 'dealt', 0, terms.bigBlind, [{ mark: terms.book.outline.tree.root, share: 1 }]);
  }

  worth(bucket: number): Worth {
    const { book, reference } = this.terms;
    let promise = 0;
    for (const { mark, share } of this.marks)
      promise += share * book.promiseAt(mark, other(reference), bucket);
    return worthOf(this.stake, this.stake, 0, promise);
  }

  /** From the moment before the next street's cards to the moment after them. */
  afterCards(): Pause {
    const dealt = this.marks.map(({ mark, share }) => ({ mark: mark.children[0] as Chance, share }));
    return new Pause(this.terms, 'dealt', this.street + 1, this.stake, dealt);
  }
}
