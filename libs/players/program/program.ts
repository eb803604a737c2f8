import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** How long a program has to end by itself once its input is closed. */
const LEAVING_MS = 1000;
/** A program runs under a shell, so it is ended by ending its process group, on systems that have groups. */
const HAS_GROUPS = process.platform !== 'win32';

export function killProgram(pid: number): void {
  try {
    process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has already gone, and so have its children.
  }
}

export type Reply =
  | { readonly answer: object }
  /** `nearAnswer` is the last line that named an answer's field but was no JSON object. */
  | { readonly failure: 'timeout' | 'crash'; readonly nearAnswer?: string };

interface Question {
  readonly resolve: (reply: Reply) => void;
  readonly timeoutMs: number;
  timer: NodeJS.Timeout;
  nearAnswer?: string;
}

/** A running program that answers each line with one that is a JSON object with one of `keys`. */
export class Program {
  readonly pid: number;
  /** An answer that came when none was due. From then on, no line can be matched with its question. */
  extraAnswer: string | undefined;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly outputEnded: Promise<unknown>;
  private readonly nearAnswer: RegExp;
  private question: Question | undefined;
  private hasEnded = false;
  private isLate = false;

  constructor(
    command: string,
    private readonly keys: readonly string[],
  ) {
    // Python would otherwise hold its answers back until a buffer is full.
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    this.child = spawn(command, {
      shell: true,
      detached: HAS_GROUPS,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.pid = this.child.pid!;
    // This matches the answer's fields only at the top level, so a view that was printed for debugging does not match.
    this.nearAnswer = new RegExp(`^[^{[]*\\{[^{[]*\\b(${keys.join('|')})\\b`);
    // Write errors are ignored, because the end of the program's output already shows that it has exited.
    this.child.stdin.on('error', () => undefined);
    // Its children may hold that output open.
    this.child.once('exit', () => killProgram(this.pid));
    const lines = createInterface({ input: this.child.stdout }).on('line', (line) => this.read(line));
    this.outputEnded = once(lines, 'close').then(() => {
      this.hasEnded = true;
      this.fail('crash');
    });
  }

  /**
   * If this fails, the caller must stop the program. Until the program shows that it is running, it gets `startingMs`
   * extra.
   */
  ask(line: string, timeoutMs: number, startingMs: number): Promise<Reply> {
    if (this.hasEnded) return Promise.resolve({ failure: 'crash' });
    return new Promise((resolve) => {
      this.question = {
        resolve,
        timeoutMs,
        timer: setTimeout(() => this.fail('timeout'), timeoutMs + startingMs),
      };
      this.child.stdin.write(`${line}\n`);
    });
  }

  /** Reads the program's remaining output, and ends it and every process that it started. */
  async stop(): Promise<void> {
    this.child.stdin.end();
    const leaving = setTimeout(() => killProgram(this.pid), LEAVING_MS);
    await Promise.race([this.outputEnded, once(AbortSignal.timeout(2 * LEAVING_MS), 'abort')]);
    clearTimeout(leaving);
    killProgram(this.pid);
    this.child.stdout.destroy();
  }

  private read(line: string): void {
    const { question } = this;
    const answer = this.answerIn(line);
    if (answer && question) {
      this.settle({ answer });
      return;
    }
    if (answer && !this.isLate) this.extraAnswer ??= line;
    // Other lines are the author's debugging.
    console.error(line);
    if (!question || !this.nearAnswer.test(line)) return;
    if (question.nearAnswer === undefined) {
      clearTimeout(question.timer);
      question.timer = setTimeout(() => this.fail('timeout'), question.timeoutMs);
    }
    question.nearAnswer = line;
  }

  private answerIn(line: string): object | undefined {
    try {
      const parsed = line.trimStart().startsWith('{') ? (JSON.parse(line) as object) : {};
      return this.keys.some((key) => key in parsed) ? parsed : undefined;
    } catch {
      return undefined;
    }
  }

  private fail(failure: 'timeout' | 'crash'): void {
    this.isLate ||= failure === 'timeout';
    this.settle({ failure, nearAnswer: this.question?.nearAnswer });
  }

  private settle(reply: Reply): void {
    const { question } = this;
    this.question = undefined;
    clearTimeout(question?.timer);
    question?.resolve(reply);
  }
}
