import { GuestRequests } from '../guest-requests.js';
import { MAX_SAVED_MB } from '../limits.js';
import {
  type CodeFault,
  type Outcome,
  type Reply,
  type Sandbox,
  type Terms,
  timeoutFault,
  type Turn,
} from '../sandbox.js';
import { Engine } from './engine.js';
import type { GuestTurn } from './guest-driver.js';
import { packChanges, unpackChanges } from './heap-changes.js';
import { type LoadedModule, loadModule } from './loaded-modules.js';
import { Run } from './run.js';
import type { Watch } from './watchdog.js';

/** A field of the view with more JSON than this is parsed only if the code reads it. */
const LARGE_FIELD_LENGTH = 100;

/** These may leave the code's variables half changed, so it starts again. */
const RESTARTING_FAULTS: readonly CodeFault['kind'][] = ['timeout', 'memory', 'crash'];

const RESTARTED = 'so this code started again from its top level. tools.memory was kept.';
const UPGRADED = `The arena was upgraded, ${RESTARTED}`;
const TOO_LARGE = `A live match stores ${MAX_SAVED_MB} MB of variables at most, ${RESTARTED}`;

interface Options {
  /** From `save`, to go on where another sandbox stopped. */
  readonly saved?: Uint8Array | null;
  /** Without it, a built-in function that never returns holds the thread. `seat` must be unique within the watch. */
  readonly watch?: { readonly by: Watch; readonly seat: number };
}

/** A stored format, beside the heap. */
interface SavedNotes {
  /** Null if the variables were too large to store. */
  readonly fingerprint: string | null;
  readonly clockReadings: number;
  readonly memory: string | undefined;
}

/** JavaScript in QuickJS, on the calling thread. */
export class JavaScriptSandbox implements Sandbox {
  private engine: Engine | undefined;
  /** Set while the engine holds this seat's variables. */
  private module: LoadedModule | undefined;
  /** What the guest's `tools.memory` is known to hold. */
  private memory: string | undefined;
  private saved: Uint8Array | null;
  private runs = 0;

  constructor(
    private readonly source: string,
    private readonly terms: Terms,
    private readonly options: Options = {},
  ) {
    this.saved = options.saved ?? null;
  }

  run(turn: Turn): Reply | Promise<Reply> {
    if (this.engine) return this.runOn(this.engine, turn);
    return Engine.borrow().then((engine) => this.runOn((this.engine = engine), turn));
  }

  /** All of the code's variables, for another process to go on from. Null if it would start from its top level. */
  save(): Uint8Array | null {
    const { engine, module, memory } = this;
    if (!engine || !module) return this.saved;
    const notes: SavedNotes = {
      fingerprint: module.fingerprint,
      clockReadings: engine.clock.readings,
      memory,
    };
    const packed = packChanges(module.image, engine.heap.save(), notes);
    if (packed.length <= MAX_SAVED_MB * 2 ** 20) return packed;
    return packChanges(module.image, module.image, { ...notes, fingerprint: null });
  }

  close(): void {
    this.engine?.giveBack();
    this.engine = this.module = undefined;
  }

  private runOn(engine: Engine, turn: Turn): Reply {
    const requests = new GuestRequests(this.terms, turn);
    const reply = { logs: requests.logs, runningMs: 0, loadingMs: 0 };
    let isResuming = turn.replies !== undefined;
    if (!this.module) {
      const failure = this.watched(this.terms.limits.decideTimeoutMs, () => {
        const { module, fault, logs, loadingMs } = loadModule(engine, this.source, this.terms);
        reply.loadingMs = loadingMs;
        if (module && this.start(engine, module, requests)) return undefined;
        isResuming = false;
        for (const line of logs) requests.log(line);
        return fault && ({ type: 'faulted', fault } as const);
      });
      if (failure) return { ...reply, outcome: { type: 'not-loaded', fault: failure.fault } };
    }

    const run = new Run(engine, requests, this.terms.limits, turn.runningMs);
    const outcome = this.watched(turn.runningMs, () => {
      if (isResuming) engine.run(run, 'resume', [JSON.stringify(turn.replies)]);
      else engine.run(run, 'decide', this.textsOf(turn));
      return run.outcome();
    });
    this.memory = outcome.type === 'answered' ? (outcome.memory ?? turn.memory) : undefined;
    if (outcome.type === 'faulted' && RESTARTING_FAULTS.includes(outcome.fault.kind)) this.module = undefined;
    reply.runningMs = run.stopwatch.usedMs;
    return { ...reply, outcome };
  }

  /** Returns whether the code goes on from where it was saved. */
  private start(engine: Engine, module: LoadedModule, requests: GuestRequests): boolean {
    const changes = this.saved && unpackChanges(this.saved);
    const notes = changes?.notes as SavedNotes | undefined;
    const goesOn = changes && notes?.fingerprint === module.fingerprint;
    if (changes && !goesOn) requests.log(notes?.fingerprint === null ? TOO_LARGE : UPGRADED);
    engine.heap.restore(goesOn ? changes.on(module.image) : module.image);
    engine.clock.readings = (goesOn ? notes : module).clockReadings;
    this.memory = goesOn ? notes.memory : '{}';
    this.module = module;
    this.saved = null;
    return goesOn === true;
  }

  private watched<Result>(
    allowedMs: number,
    work: () => Result,
  ): Result | Extract<Outcome, { type: 'faulted' }> {
    const { by: watch, seat = 0 } = this.options.watch ?? {};
    const run = this.runs++;
    if (watch?.wasStuck(seat, run)) return { type: 'faulted', fault: timeoutFault(this.terms.limits) };
    watch?.begin(seat, run, allowedMs);
    try {
      return work();
    } catch (error) {
      // An error from under QuickJS leaves the engine in an unknown state, so it is never used again.
      this.engine = this.module = undefined;
      const message = `The engine stopped while running the agent: ${(error as Error).message}`;
      return { type: 'faulted', fault: { kind: 'crash', message } };
    } finally {
      watch?.end();
    }
  }

  private textsOf({ view, randomKey, memory }: Turn): string[] {
    const small: Record<string, unknown> = { ...view };
    const largeFields: string[] = [];
    const texts = [''];
    for (const field in small) {
      const text = typeof small[field] === 'object' ? JSON.stringify(small[field]) : '';
      if (text.length <= LARGE_FIELD_LENGTH) continue;
      small[field] = null;
      largeFields.push(field);
      texts.push(text);
    }
    const turn: GuestTurn = [small, randomKey, largeFields, memory === this.memory ? null : memory];
    texts[0] = JSON.stringify(turn);
    return texts;
  }
}
