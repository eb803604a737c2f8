import { ENGINE_MEMORY_MB, STACK_BYTES } from '../limits.js';

const PAGES_PER_MB = 16;
/** The QuickJS build lays out its static data, then this much stack, growing down, then its heap. */
const STACK_AREA_BYTES = 5 * 2 ** 20;
const MAX_STATIC_BYTES = 256 * 1024;
/** Covers what the C library allocates before we can ask it where the heap starts. */
const EARLY_ALLOCATION_BYTES = 4096;
/** The stack cap is checked between C calls, so the last of them can pass it. */
const STACK_OVERSHOOT_BYTES = 64 * 1024;
const PROBE_BYTES = 16 * 1024;

/** The engine's memory at one moment. Any engine can go on from it. */
export interface HeapImage {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
}

/**
 * WebAssembly memory of a fixed size, which records any attempt to grow it. QuickJS's own memory limit is not reliable.
 */
export class CappedMemory extends WebAssembly.Memory {
  exhausted = false;

  constructor() {
    super({ initial: ENGINE_MEMORY_MB * PAGES_PER_MB, maximum: ENGINE_MEMORY_MB * PAGES_PER_MB });
  }

  override grow(): never {
    this.exhausted = true;
    throw new RangeError('The memory is capped.');
  }
}

/**
 * Saves and restores all that the engine knows. Copying back the 200 KB in use is some twenty times faster
 * than making a context, and leaves nothing of the agent that ran before, not even in freed memory.
 */
export class Heap {
  private readonly bytes: Uint8Array;
  private readonly staticsEnd: number;
  private readonly heapStart: number;
  /** The C library's variable that holds the end of the heap. It only ever increases. */
  private readonly heapEnd: Uint32Array;

  /** To be made before anything else is allocated. */
  constructor(
    private readonly memory: CappedMemory,
    malloc: (bytes: number) => number,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    const words = new Uint32Array(memory.buffer, 0, MAX_STATIC_BYTES / 4);
    const before = words.slice();
    const probe = malloc(PROBE_BYTES);
    // The build exports no `sbrk`, so find its pointer: of the static words that an allocation changes, it has the
    // highest value.
    const changed = words.map((word, index) => (word === before[index] ? 0 : word));
    const end = changed.reduce((highest, word) => Math.max(highest, word));
    const index = changed.indexOf(end);

    this.heapEnd = words.subarray(index, index + 1);
    this.staticsEnd = probe - STACK_AREA_BYTES;
    this.heapStart = probe - EARLY_ALLOCATION_BYTES;
    const asExpected =
      index * 4 < this.staticsEnd &&
      this.staticsEnd < MAX_STATIC_BYTES &&
      end >= probe + PROBE_BYTES &&
      end < probe + 2 * PROBE_BYTES;
    if (!asExpected)
      throw new Error('This QuickJS build lays out its memory in a way the sandbox does not know.');
  }

  save(): HeapImage {
    const { bytes } = this;
    return { statics: bytes.slice(0, this.staticsEnd), heap: bytes.slice(this.heapStart, this.heapEnd[0]) };
  }

  restore({ statics, heap }: HeapImage): void {
    const { bytes, heapStart } = this;
    bytes.fill(0, heapStart + heap.length, this.heapEnd[0]);
    bytes.fill(0, heapStart - STACK_BYTES - STACK_OVERSHOOT_BYTES, heapStart);
    bytes.set(statics);
    bytes.set(heap, heapStart);
    this.memory.exhausted = false;
  }
}
