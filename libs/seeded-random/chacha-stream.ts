import type { Random } from './random.js';

const BLOCK_WORDS = 16;
const WORD_VALUES = 2 ** 32;
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574] as const;

/**
 * The ChaCha20 key stream of RFC 8439, read as 32-bit words. Every hand and decision opens a stream of its
 * own, and setting up a `node:crypto` cipher takes longer than playing a hand, so the block function is
 * written out here, on local variables.
 */
export class ChaChaStream implements Random {
  private block: number[] | undefined;
  private blocksMade = 0;
  private nextWord = BLOCK_WORDS;

  constructor(
    private readonly key: Int32Array,
    private readonly nonce0: number,
    private readonly nonce1: number,
    private readonly nonce2: number,
  ) {}

  below(bound: number): number {
    // Words past the last whole multiple of the bound would favour low results, so they are drawn again.
    const share = Math.floor(WORD_VALUES / bound);
    for (;;) {
      const result = Math.floor(this.word() / share);
      if (result < bound) return result;
    }
  }

  fraction(): number {
    return this.word() / WORD_VALUES;
  }

  private word(): number {
    if (this.nextWord === BLOCK_WORDS) {
      this.block = this.nextBlock();
      this.nextWord = 0;
    }
    return this.block![this.nextWord++]! >>> 0;
  }

  // prettier-ignore
  private nextBlock(): number[] {
    const { key, nonce0, nonce1, nonce2 } = this;
    const counter = this.blocksMade++;
    let a: number = CONSTANTS[0], b: number = CONSTANTS[1], c: number = CONSTANTS[2], d: number = CONSTANTS[3];
    let e = key[0]!, f = key[1]!, g = key[2]!, h = key[3]!;
    let i = key[4]!, j = key[5]!, k = key[6]!, l = key[7]!;
    let m = counter | 0, n = nonce0 | 0, o = nonce1 | 0, p = nonce2 | 0;

    for (let doubleRound = 0; doubleRound < 10; doubleRound++) {
      a = (a + e) | 0; m = rotate(m ^ a, 16); i = (i + m) | 0; e = rotate(e ^ i, 12);
      a = (a + e) | 0; m = rotate(m ^ a, 8);  i = (i + m) | 0; e = rotate(e ^ i, 7);
      b = (b + f) | 0; n = rotate(n ^ b, 16); j = (j + n) | 0; f = rotate(f ^ j, 12);
      b = (b + f) | 0; n = rotate(n ^ b, 8);  j = (j + n) | 0; f = rotate(f ^ j, 7);
      c = (c + g) | 0; o = rotate(o ^ c, 16); k = (k + o) | 0; g = rotate(g ^ k, 12);
      c = (c + g) | 0; o = rotate(o ^ c, 8);  k = (k + o) | 0; g = rotate(g ^ k, 7);
      d = (d + h) | 0; p = rotate(p ^ d, 16); l = (l + p) | 0; h = rotate(h ^ l, 12);
      d = (d + h) | 0; p = rotate(p ^ d, 8);  l = (l + p) | 0; h = rotate(h ^ l, 7);

      a = (a + f) | 0; p = rotate(p ^ a, 16); k = (k + p) | 0; f = rotate(f ^ k, 12);
      a = (a + f) | 0; p = rotate(p ^ a, 8);  k = (k + p) | 0; f = rotate(f ^ k, 7);
      b = (b + g) | 0; m = rotate(m ^ b, 16); l = (l + m) | 0; g = rotate(g ^ l, 12);
      b = (b + g) | 0; m = rotate(m ^ b, 8);  l = (l + m) | 0; g = rotate(g ^ l, 7);
      c = (c + h) | 0; n = rotate(n ^ c, 16); i = (i + n) | 0; h = rotate(h ^ i, 12);
      c = (c + h) | 0; n = rotate(n ^ c, 8);  i = (i + n) | 0; h = rotate(h ^ i, 7);
      d = (d + e) | 0; o = rotate(o ^ d, 16); j = (j + o) | 0; e = rotate(e ^ j, 12);
      d = (d + e) | 0; o = rotate(o ^ d, 8);  j = (j + o) | 0; e = rotate(e ^ j, 7);
    }

    return [
      (a + CONSTANTS[0]) | 0, (b + CONSTANTS[1]) | 0, (c + CONSTANTS[2]) | 0, (d + CONSTANTS[3]) | 0,
      (e + key[0]!) | 0, (f + key[1]!) | 0, (g + key[2]!) | 0, (h + key[3]!) | 0,
      (i + key[4]!) | 0, (j + key[5]!) | 0, (k + key[6]!) | 0, (l + key[7]!) | 0,
      (m + counter) | 0, (n + nonce0) | 0, (o + nonce1) | 0, (p + nonce2) | 0,
    ];
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
