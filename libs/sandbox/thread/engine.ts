import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  RELEASE_SYNC,
  type VmCallResult,
} from 'quickjs-emscripten';
import { MAX_PROMPT_LENGTH, STACK_BYTES } from '../limits.js';
import type { HeapImage } from '../thread-messages.js';
import { guestClone } from './guest-clone.js';
import { guestDriver } from './guest-driver.js';
import { installGlobals } from './guest-globals.js';
import { CappedMemory, Heap } from './heap.js';

export const AGENT_FILE = 'agent.js';
/** The guest cuts text to this length: just enough for the host to see that a prompt is too long. */
const MAX_GUEST_TEXT_LENGTH = MAX_PROMPT_LENGTH + 1;

type DriverStep = keyof ReturnType<typeof guestDriver>;

/** The far side of the only door out of QuickJS. */
export interface Host {
  call(name: string, args: string, memory?: string): string | undefined;
  /** True once nothing more should run. */
  isOver(): boolean;
}

/**
 * One QuickJS instance, shared by every agent on the thread through images of its memory. Handles made before
 * the first image are valid in all of them. Later ones vanish with the next restore, so none is disposed of.
 */
export class Engine {
  readonly heap: Heap;
  /** The driver with no agent in it. It is the same on every thread, which lets an image move between them. */
  readonly blank: HeapImage;
  private readonly context: QuickJSContext;
  private readonly driver: Record<DriverStep, QuickJSHandle>;
  private host: Host | undefined;

  private constructor(
    quickJs: QuickJSWASMModule,
    readonly memory: CappedMemory,
  ) {
    const { module } = quickJs as unknown as { module: { _malloc: (bytes: number) => number } };
    this.heap = new Heap(memory, module._malloc);
    this.context = quickJs.newContext();
    this.context.runtime.setMaxStackSize(STACK_BYTES);
    this.context.runtime.setInterruptHandler(() => this.host?.isOver());
    this.driver = this.installDriver();
    this.blank = this.heap.save();
  }

  static async start(): Promise<Engine> {
    const memory = new CappedMemory();
    return new Engine(
      await newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory: memory })),
      memory,
    );
  }

  load(host: Host, source: string): void {
    this.host = host;
    const exports = this.context.evalCode(source, AGENT_FILE, { type: 'module' });
    this.settle(host, exports.error ? exports : this.callDriver('adopt', [exports.value]));
  }

  run(host: Host, step: 'decide' | 'resume', ...texts: string[]): void {
    this.host = host;
    const args = texts.map((text) => this.context.newString(text));
    this.settle(host, this.callDriver(step, args));
  }

  /** Reports what a step threw, or else runs the promise jobs that it left. */
  private settle(host: Host, step: VmCallResult<QuickJSHandle>): void {
    const { runtime } = this.context;
    let { error } = step;
    while (!error && !host.isOver() && runtime.hasPendingJob()) {
      const jobs = runtime.executePendingJobs(1);
      error = jobs.error;
    }
    if (error && !this.memory.exhausted) this.callDriver('fail', [error]);
  }

  private callDriver(step: DriverStep, args: QuickJSHandle[]): VmCallResult<QuickJSHandle> {
    return this.context.callFunction(this.driver[step], this.context.undefined, args);
  }

  private installDriver(): Record<DriverStep, QuickJSHandle> {
    const { context } = this;
    const door = context.newFunction('host', (name, args, memory?: QuickJSHandle) => {
      const hasMemory = memory && context.typeof(memory) === 'string';
      const result = this.host?.call(
        context.getString(name),
        context.getString(args),
        hasMemory ? context.getString(memory) : undefined,
      );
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
