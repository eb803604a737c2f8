import {
  appendFileSync,
  closeSync,
  createReadStream,
  fdatasync,
  ftruncateSync,
  openSync,
  readSync,
} from 'node:fs';
import { promisify } from 'node:util';
import { SetupError } from '../../platform/config/setup-error.js';

const NEWLINE = 0x0a;

/** Where a line is in its file. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

/** A file of JSON Lines that only grows. A line that a crash cut short is dropped when it is next opened for writing. */
export class LinesFile<Line> {
  private constructor(
    private readonly descriptor: number,
    private end: number,
  ) {}

  /** Calls `onLine` for each line that is there. */
  static async open<Line>(
    path: string,
    mode: 'append' | 'read',
    onLine: (line: Line, span: Span) => void,
  ): Promise<LinesFile<Line>> {
    const descriptor = openSync(path, mode === 'append' ? 'a+' : 'r');
    let [offset, number] = [0, 0];
    let unfinished: Buffer[] = [];
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let at; (at = chunk.indexOf(NEWLINE, start)) >= 0; start = at + 1) {
        const bytes = Buffer.concat([...unfinished, chunk.subarray(start, at)]);
        unfinished = [];
        onLine(parsed(bytes, `Line ${++number} of ${path}`) as Line, { offset, length: bytes.length });
        offset += bytes.length + 1;
      }
      unfinished.push(chunk.subarray(start));
    }
    if (mode === 'append') ftruncateSync(descriptor, offset);
    return new LinesFile(descriptor, offset);
  }

  append(line: Line): Span {
    const bytes = Buffer.from(`${JSON.stringify(line)}\n`);
    appendFileSync(this.descriptor, bytes);
    const span = { offset: this.end, length: bytes.length - 1 };
    this.end += bytes.length;
    return span;
  }

  /** Once this resolves, the lines so far outlast a power cut. */
  flush(): Promise<void> {
    return promisify(fdatasync)(this.descriptor);
  }

  read({ offset, length }: Span): Line {
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.descriptor, bytes, 0, length, offset);
    return parsed(bytes, 'A line') as Line;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

function parsed(bytes: Buffer, what: string): unknown {
  try {
    const line: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof line === 'object' && line !== null) return line;
  } catch {
    // It is refused below.
  }
  throw new SetupError(`${what} is not a JSON object. The file has been changed or damaged.`);
}
