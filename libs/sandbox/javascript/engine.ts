import loadEmscriptenModule from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
  type VmCallResult,
} from 'quickjs-emscripten-core';
import { MAX_PROMPT_LENGTH, STACK_BYTES } from '../limits.js';
import { GuestClock } from './clock.js';
import { guestClone } from './guest-clone.js';
import { guestDriver } from './guest-driver.js';
import { installGlobals } from './guest-globals.js';
import { CappedMemory, Heap, type HeapImage } from './heap.js';
import { type Allocator, QuickCalls } from './quick-calls.js';

export const AGENT_FILE = 'agent.js';
/** The guest cuts text to this length: just enough for the host to see that a prompt is too long. */
const MAX_GUEST_TEXT_LENGTH = MAX_PROMPT_LENGTH + 1;
/** An engine takes some 10 ms to make, so a thread keeps enough for a full table. */
const MOST_SPARE_ENGINES = 9;

const BUILD = {
  type: 'sync',
  importFFI: () => Promise.resolve(QuickJSFFI),
  importModuleLoader: () => Promise.resolve(loadEmscriptenModule),
} as QuickJSSyncVariant;

type DriverStep = keyof ReturnType<typeof guestDriver>;

/** Everything outside QuickJS that code inside it can call. */
export interface Host {
  call(name: string, args: string): string | undefined;
  /** True once nothing more should run. */
  isOver(): boolean;
}

/** One QuickJS instance. It serves one seat at a time, and is overwritten with an image before the next. */
export class Engine {
  private static readonly spare: Engine[] = [];

  readonly heap: Heap;
  readonly clock = new GuestClock();
  /**
   * A memory image of the driver with no agent loaded. It is the same in every engine, so images can move between
   * engines.
   */
  readonly blank: HeapImage;
  private readonly context: QuickJSContext;
  /**
   * These handles are made before the first image, so they are valid in every image. No other handle outlives a call.
   */
  private readonly driver: Record<DriverStep, QuickJSHandle>;
  private readonly quickCalls: QuickCalls;
  private host: Host | undefined;

  private constructor(
    quickJs: QuickJSWASMModule,
    readonly memory: CappedMemory,
  ) {
    const { module } = quickJs as unknown as { module: Allocator };
    this.heap = new Heap(memory, module._malloc);
    this.context = this.clock.during(() => quickJs.newContext());
    this.context.runtime.setMaxStackSize(STACK_BYTES);
    this.context.runtime.setInterruptHandler(() => this.host?.isOver());
    this.driver = this.installDriver();
    this.quickCalls = new QuickCalls(this.context, quickJs.getFFI(), module, memory);
    this.blank = this.heap.save();
  }

  static async borrow(): Promise<Engine> {
    const spare = Engine.spare.pop();
    if (spare) return spare;
    const memory = new CappedMemory();
    // QuickJS copies the program's path and the host's language into its memory, but an image must be the same on every
    // worker.
    const { navigator } = globalThis as { navigator?: object };
    if (navigator) Object.defineProperty(navigator, 'language', { value: 'C' });
    const emscriptenModule = { wasmMemory: memory, thisProgram: AGENT_FILE };
    return new Engine(await newQuickJSWASMModuleFromVariant(newVariant(BUILD, { emscriptenModule })), memory);
  }

  giveBack(): void {
    if (Engine.spare.length < MOST_SPARE_ENGINES) Engine.spare.push(this);
  }

  /** `setup` is JSON for the driver. */
  load(host: Host, source: string, setup: string): void {
    this.host = host;
    this.clock.during(() => {
      const exports = this.context.evalCode(source, AGENT_FILE, { type: 'module' });
      const step = exports.error ? exports : this.call('adopt', exports.value, this.context.newString(setup));
      if (step.error) this.fail(step.error);
      else step.value.dispose();
      this.runJobs(host);
    });
  }

  run(host: Host, step: 'decide' | 'resume', texts: readonly string[]): void {
    this.host = host;
    this.clock.during(() => {
      const outcome = this.quickCalls.call(this.driver[step], texts);
      if (typeof outcome !== 'string') this.fail(outcome);
      else if (outcome !== '') host.call('answer', outcome);
      this.runJobs(host);
    });
  }

  /** Runs the promise jobs that a step left, so that none is left for the next. */
  private runJobs(host: Host): void {
    const { runtime } = this.context;
    while (runtime.hasPendingJob() && !host.isOver()) {
      const { error } = runtime.executePendingJobs(1);
      if (error) this.fail(error);
    }
  }

  private fail(thrown: QuickJSHandle): void {
    if (this.memory.exhausted) return;
    const report = this.call('fail', thrown);
    (report.error ?? report.value).dispose();
  }

  /** Disposes of the arguments. */
  private call(step: DriverStep, ...args: QuickJSHandle[]): VmCallResult<QuickJSHandle> {
    const result = this.context.callFunction(this.driver[step], this.context.undefined, args);
    for (const argument of args) argument.dispose();
    return result;
  }

  private installDriver(): Record<DriverStep, QuickJSHandle> {
    const { context } = this;
    const door = context.newFunction('host', (name, args) => {
      const result = this.host?.call(context.getString(name), context.getString(args));
      return result === undefined ? undefined : context.newString(result);
    });
    const install = context.evalCode(
      `globalThis.structuredClone = ${guestClone.toString()};
      (host) => (${guestDriver.toString()})(host, ${installGlobals.toString()}, ${MAX_GUEST_TEXT_LENGTH})`,
      'arena.js',
      { type: 'global', strict: true },
    );
    const driver = context.callFunction(install.unwrap(), context.undefined, door).unwrap();
    const step = (name: DriverStep) => context.getProp(driver, name);
    return { adopt: step('adopt'), decide: step('decide'), resume: step('resume'), fail: step('fail') };
  }
}
