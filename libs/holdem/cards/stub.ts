import type { Random } from '#libs/seeded-random';
import { type CardCode, DECK } from './card.js';

const ALL_CODES = DECK.map((_, code) => code);

/** The undealt part of the deck. It is shuffled only as far as it is drawn from. */
export class Stub {
  readonly codes: CardCode[];
  private drawn = 0;

  constructor(dealt: readonly CardCode[]) {
    this.codes = dealt.length === 0 ? ALL_CODES.slice() : ALL_CODES.filter((code) => !dealt.includes(code));
  }

  draw(random: Random): CardCode {
    const { codes } = this;
    const chosen = this.drawn + random.below(codes.length - this.drawn);
    const code = codes[chosen]!;
    codes[chosen] = codes[this.drawn]!;
    codes[this.drawn++] = code;
    return code;
  }

  putBack(): void {
    this.drawn = 0;
  }
}
