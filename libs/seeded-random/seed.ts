import { createHash, createHmac, randomBytes } from 'node:crypto';
import { ChaChaStream } from './chacha-stream.js';
import type { Random } from './random.js';

/** 256 bits as hex: too many to guess, whatever cards or spawns have been seen. */
export function newSecretSeed(): string {
  return randomBytes(32).toString('hex');
}

/**
 * A key to any number of independent random streams. Stored games are replayed from their seeds,
 * so what a seed yields must never change.
 */
export class Seed {
  private readonly words: Int32Array;

  private constructor(private readonly key: Buffer) {
    this.words = Int32Array.from({ length: 8 }, (_, index) => key.readInt32LE(index * 4));
  }

  static from(text: string): Seed {
    return new Seed(createHash('sha256').update(text).digest());
  }

  /** A seed for one purpose, such as the deck. It reveals nothing about this one or its other purposes. */
  derive(purpose: string): Seed {
    return new Seed(createHmac('sha256', this.key).update(purpose).digest());
  }

  /**
   * Gives the stream at up to three 32-bit coordinates, such as hand, seat and decision. It costs nothing until a
   * number is drawn.
   */
  stream(first = 0, second = 0, third = 0): Random {
    return new ChaChaStream(this.words, first, second, third);
  }
}
