import { getLineInfo } from 'acorn';

export type SourceProblemCode =
  | 'too-long'
  | 'too-deep'
  | 'syntax'
  | 'missing-decide'
  | 'import'
  | 'dynamic-code'
  | 'network'
  | 'host-global'
  | 'timer';

/** Line and column count from 1, as in an editor. The message ends with both. */
export interface SourceProblem {
  readonly code: SourceProblemCode;
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

/** A problem at an offset in the source. */
export class Finding extends Error {
  constructor(
    readonly code: SourceProblemCode,
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }

  locatedIn(source: string): SourceProblem {
    const { line, column } = getLineInfo(source, this.offset);
    const message = `${this.message} (line ${line}, column ${column + 1})`;
    return { code: this.code, message, line, column: column + 1 };
  }
}
