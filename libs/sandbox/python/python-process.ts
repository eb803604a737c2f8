import { GuestRequests } from '../guest-requests.js';
import { MAX_ANSWER_LENGTH, MAX_FAULT_LENGTH, MAX_TRACEBACK_LENGTH } from '../limits.js';
import { CODE_FAULT_KINDS, type CodeFault, type Outcome, type Terms } from '../sandbox.js';
import { Stopwatch } from '../processor-time.js';
import { storable } from '../text.js';
import type { Interpreter } from './interpreter.js';
import { launch, type Launched, PYTHON_MEMORY_MB } from './launch.js';
import { PythonClock } from './python-clock.js';

/** What native code may write straight to the standard streams. After that they are closed. */
const MAX_RAW_OUTPUT_LENGTH = 2 ** 20;
const QUOTED_OUTPUT_LENGTH = 300;
const MAX_PATH_LENGTH = 200;

const OUT_OF_STEP: CodeFault = { kind: 'crash', message: "The player wrote to the arena's own channel." };

interface Exchange {
  readonly requests: GuestRequests;
  readonly resolve: (outcome: Outcome) => void;
}

/** One interpreter with one player in it. Everything that it sends is checked, and a breach ends it. */
export class PythonProcess {
  readonly clock: PythonClock;
  /** Why it has ended, once it has. */
  ending: CodeFault | undefined;
  private readonly child: Launched['child'];
  private readonly pid: Launched['pid'];
  private readonly closed: Promise<void>;
  private exchange: Exchange | undefined;
  private unfinishedLine = '';
  private rawOutput = '';
  private rawOutputLength = 0;
  /** Raw output has a pipe of its own, so an answer can overtake it. It then goes with the next decision. */
  private unloggedOutput = '';
  private logLinesLeft: number;

  constructor(interpreter: Interpreter, terms: Terms) {
    const { child, pid } = launch(interpreter);
    this.child = child;
    this.pid = pid;
    this.logLinesLeft = terms.limits.logMaxLines;
    this.clock = new PythonClock(pid, interpreter.readable !== null, terms.limits, (fault) =>
      this.end(fault),
    );
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.readRawOutput(text));
    child.on('error', (error) => this.end({ kind: 'crash', message: error.message }));
    this.closed = new Promise((resolve) => {
      child.once('close', (status, signal) => {
        this.end(this.crash(signal ?? `status ${status!}`));
        resolve();
      });
    });
  }

  /** Sends a message, and serves the player until it answers, fails or asks for a model. */
  ask(message: unknown, requests: GuestRequests, allowedMs: number): Promise<Outcome> {
    if (this.ending) return Promise.resolve({ type: 'faulted', fault: this.ending });
    return new Promise((resolve) => {
      this.exchange = { requests, resolve };
      this.logRawOutput(requests);
      this.clock.begin(allowedMs);
      this.send(message);
    });
  }

  close(): Promise<void> {
    this.end({ kind: 'crash', message: 'The player was stopped.' });
    return this.closed;
  }

  private send(message: unknown): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private end(fault: CodeFault): void {
    if (this.ending) return;
    this.ending = fault;
    this.clock.stop();
    void this.kill();
    // Trusted code may have started a process that keeps these open.
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy();
    this.settle({ type: 'faulted', fault });
  }

  /**
   * Kills the interpreter first, since it could have cancelled its order to die with bubblewrap. Bubblewrap then ends
   * by itself.
   */
  private async kill(): Promise<void> {
    const { child } = this;
    const pid = await this.pid;
    if (child.exitCode !== null || child.signalCode !== null) return;
    try {
      if (pid === undefined) child.kill('SIGKILL');
      else process.kill(pid, 'SIGKILL');
    } catch {
      // It has just ended.
    }
  }

  private settle(outcome: Outcome): void {
    const { exchange } = this;
    this.exchange = undefined;
    exchange?.resolve(outcome);
  }

  private read(text: string): void {
    this.clock.hear();
    const lines = (this.unfinishedLine + text).split('\n');
    this.unfinishedLine = lines.pop()!;
    if (this.unfinishedLine.length > MAX_ANSWER_LENGTH) this.end(OUT_OF_STEP);
    for (const line of lines) if (!this.ending && !this.serve(line)) this.end(OUT_OF_STEP);
  }

  /** Returns whether the line is one that the driver could have sent now. */
  private serve(line: string): boolean {
    const [type, value, args, namedArgs] = listIn(line);
    const requests = this.exchange?.requests;
    if (type === 'log') {
      if (typeof value === 'string') requests?.log(value);
      return this.logLinesLeft-- > 0;
    }
    if (!requests || this.child.stdin.writableLength > MAX_ANSWER_LENGTH) return false;
    if (type === 'answer') this.settle({ type: 'answered', answer: value });
    else if (type === 'fault') this.settle({ type: 'faulted', fault: faultIn(value) });
    else if (type === 'tool') {
      const stopwatch = new Stopwatch();
      this.send(requests.useTool(value, args, namedArgs));
      this.clock.charge(stopwatch.usedMs);
    } else if (type === 'llm') {
      const error = requests.queuePrompt(value);
      if (error === undefined) this.settle({ type: 'asking', prompts: requests.prompts });
      else this.send({ error });
    } else return false;
    return true;
  }

  private readRawOutput(text: string): void {
    this.rawOutput = (this.rawOutput + text).slice(-QUOTED_OUTPUT_LENGTH);
    this.rawOutputLength += text.length;
    if (this.rawOutputLength > MAX_RAW_OUTPUT_LENGTH) this.child.stderr.destroy();
    this.unloggedOutput += text;
    if (this.exchange) this.logRawOutput(this.exchange.requests);
  }

  private logRawOutput(requests: GuestRequests): void {
    const text = this.unloggedOutput;
    this.unloggedOutput = '';
    if (text !== '') for (const line of text.trimEnd().split('\n')) if (!requests.log(line)) return;
  }

  private crash(cause: string): CodeFault {
    const lastWords = storable(this.rawOutput.trim(), QUOTED_OUTPUT_LENGTH);
    return { kind: 'crash', message: `Python ended with ${cause}. ${lastWords}`.trim() };
  }
}

function listIn(line: string): unknown[] {
  try {
    const message: unknown = JSON.parse(line);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

function faultIn(reported: unknown): CodeFault {
  const { kind, message, file, line, traceback } = (reported ?? {}) as Record<string, unknown>;
  const textOf = (value: unknown, length: number) =>
    typeof value === 'string' ? storable(value, length) : '';
  const limit = kind === 'memory' ? ` (a player has ${PYTHON_MEMORY_MB} MB)` : '';
  return {
    kind: CODE_FAULT_KINDS.find((known) => known === kind) ?? 'error',
    message: textOf(message, MAX_FAULT_LENGTH) + limit,
    ...(Number.isSafeInteger(line) && {
      file: textOf(file, MAX_PATH_LENGTH),
      line: line as number,
      traceback: textOf(traceback, Infinity).slice(-MAX_TRACEBACK_LENGTH).toWellFormed().trimEnd(),
    }),
  };
}
