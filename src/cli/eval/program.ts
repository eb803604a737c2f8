import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';

/** How long a program has to end by itself once its input is closed. */
const LEAVING_MS = 1000;
/** A program runs under a shell, so to end it is to end its process group, where the system has those. */
const HAS_GROUPS = process.platform !== 'win32';

const running = new Set<Program>();
process.once('exit', () => running.forEach((program) => program.kill()));

export type Reply = { readonly line: string } | { readonly failure: 'timeout' | 'crash' };

/** It also takes what is nearly an answer, such as Python's `{'action': 'call'}`, so that its author is told. */
const ACTION_KEY = /^\{[^{[]*\baction\b/;

/** A printed view names actions only inside its lists, so it is no answer. */
function isAnswer(line: string): boolean {
  try {
    return line.startsWith('{') && 'action' in (JSON.parse(line) as object);
  } catch {
    return ACTION_KEY.test(line);
  }
}

/** A running program that answers each line with one that holds an object with an `action`. */
export class Program {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor(command: string) {
    // Python would otherwise hold its answers back until a buffer is full.
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    this.child = spawn(command, {
      shell: true,
      detached: HAS_GROUPS,
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    running.add(this);
    // A program that has gone shows as the end of its output.
    this.child.stdin.on('error', () => undefined);
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** After a failure, stop the program: a late answer would be taken for the next one. */
  async ask(line: string, timeoutMs: number): Promise<Reply> {
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<Reply>((resolve) => {
      timer = setTimeout(() => resolve({ failure: 'timeout' }), timeoutMs);
    });
    this.child.stdin.write(`${line}\n`);
    const reply = await Promise.race([this.nextAnswer(), tooLate]);
    clearTimeout(timer);
    return reply;
  }

  async stop(): Promise<void> {
    const { child } = this;
    child.stdin.end();
    if (child.exitCode === null && child.signalCode === null) {
      await once(child, 'exit', { signal: AbortSignal.timeout(LEAVING_MS) }).catch(() => this.kill());
    }
    running.delete(this);
    child.stdout.destroy();
  }

  kill(): void {
    const pid = this.child.pid!;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  }

  /** Other lines are the author's debugging. */
  private async nextAnswer(): Promise<Reply> {
    for (let next = await this.lines.next(); !next.done; next = await this.lines.next()) {
      const line = next.value.trim();
      if (isAnswer(line)) return { line };
      console.error(next.value);
    }
    return { failure: 'crash' };
  }
}
