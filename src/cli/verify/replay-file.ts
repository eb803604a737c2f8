import { closeSync, openSync, readSync } from 'node:fs';
import { JSONParser } from '@streamparser/json';
import { SetupError } from '../../platform/config/setup-error.js';
import { Difference } from './difference.js';

const CHUNK_BYTES = 2 ** 16;

/**
 * The parser's own decoder drops U+FEFF from the start of every string, which would change a seed that starts with one.
 */
function newParser(): JSONParser {
  const parser = new JSONParser();
  const { tokenizer } = parser as unknown as { tokenizer: { bufferedString: { decoder: unknown } } };
  tokenizer.bufferedString.decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  return parser;
}

/**
 * A replay that is never held whole. Its fields may come in any order, and no hand can be dealt before the seed is
 * known, so it is read twice: once for everything else, and once for the hands.
 */
export class ReplayFile {
  constructor(
    private readonly path: string,
    private readonly shownAs: string,
  ) {}

  /** The file's value, with its list of `hands` left empty. */
  withoutHands(): unknown {
    const reading = this.hands();
    for (;;) {
      const { done, value } = reading.next();
      if (done) return value;
    }
  }

  /** Gives each hand and lets go of it, and returns what is left. */
  *hands(): Generator<unknown, unknown> {
    const parser = newParser();
    const hands: unknown[] = [];
    let lists = 0;
    let rest: unknown;
    parser.onValue = ({ value, key, parent, stack }) => {
      if (stack.length === 0) rest = value;
      else if (stack.length === 1 && key === 'hands') lists++;
      else if (stack.length === 2 && stack[1]!.key === 'hands' && Array.isArray(parent))
        hands.push(parent.pop());
    };
    for (const text of this.texts()) {
      this.parse(() => parser.write(text));
      yield* hands.splice(0);
    }
    if (!parser.isEnded) this.parse(() => parser.end());
    if (rest === undefined) throw new SetupError(`${this.shownAs} is not valid JSON: it is empty.`);
    // Other JSON readers would show only one of the lists, and so not what was verified.
    if (lists > 1) throw new Difference('hands', 'the replay has this field more than once.');
    return rest;
  }

  private parse(step: () => void): void {
    try {
      step();
    } catch (error) {
      throw new SetupError(`${this.shownAs} is not valid JSON: ${(error as Error).message}`);
    }
  }

  private *texts(): Generator<string> {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    const chunk = Buffer.alloc(CHUNK_BYTES);
    let file: number | undefined;
    try {
      file = openSync(this.path, 'r');
      for (let length = 1; length > 0;) {
        length = readSync(file, chunk);
        yield decoder.decode(chunk.subarray(0, length), { stream: length > 0 });
      }
    } catch (error) {
      throw new SetupError(`Cannot read ${this.shownAs} as UTF-8 text: ${(error as Error).message}`);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
}
