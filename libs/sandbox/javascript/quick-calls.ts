import type {
  BorrowedHeapCharPointer,
  EitherFFI,
  JSContextPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  QuickJSContext,
  QuickJSHandle,
} from 'quickjs-emscripten-core';

/** The most bytes of UTF-8 that one UTF-16 unit takes. */
const BYTES_PER_UNIT = 3;
const POINTER_BYTES = 4;

/** The build's C allocator. */
export interface Allocator {
  readonly _malloc: (bytes: number) => number;
  readonly _free: (address: number) => void;
}

/**
 * Calls a guest function with texts, and reads the text that it returns. It uses the build's C functions, because
 * the library's handles, scopes and encoder take a third of a small agent's decision.
 */
export class QuickCalls {
  private readonly bytes: Buffer;
  private readonly pointer: JSContextPointer;
  private readonly handleOf: (value: JSValuePointer) => QuickJSHandle;

  constructor(
    private readonly context: QuickJSContext,
    private readonly ffi: EitherFFI,
    private readonly allocator: Allocator,
    memory: WebAssembly.Memory,
  ) {
    const inner = context as unknown as {
      ctx: { value: JSContextPointer };
      memory: { heapValueHandle(value: JSValuePointer): QuickJSHandle };
    };
    this.bytes = Buffer.from(memory.buffer);
    this.pointer = inner.ctx.value;
    this.handleOf = (value) => inner.memory.heapValueHandle(value);
  }

  /** Gives what the function threw as a handle. With no memory left for the texts, it calls nothing. */
  call(guestFunction: QuickJSHandle, texts: readonly string[]): string | QuickJSHandle {
    const { ffi, bytes, pointer, allocator } = this;
    const longest = texts.reduce((most, text) => Math.max(most, text.length), 0);
    const list = allocator._malloc(POINTER_BYTES * texts.length + BYTES_PER_UNIT * longest + 1);
    if (list === 0) return '';
    const scratch = (list + POINTER_BYTES * texts.length) as BorrowedHeapCharPointer;
    const values = texts.map((text, index) => {
      bytes[scratch + bytes.write(text, scratch)] = 0;
      const value = ffi.QTS_NewString(pointer, scratch);
      bytes.writeUInt32LE(value, list + POINTER_BYTES * index);
      return value;
    });
    const self = this.context.undefined.value;
    const result = ffi.QTS_Call(
      pointer,
      guestFunction.value,
      self,
      values.length,
      list as JSValueConstPointerPointer,
    );
    for (const value of values) ffi.QTS_FreeValuePointer(pointer, value);
    allocator._free(list);

    const thrown = ffi.QTS_ResolveException(pointer, result);
    const outcome = thrown ? this.handleOf(thrown) : this.textOf(result);
    ffi.QTS_FreeValuePointer(pointer, result);
    return outcome;
  }

  private textOf(value: JSValuePointer): string {
    const { ffi, bytes, pointer } = this;
    const start = ffi.QTS_GetString(pointer, value);
    if (start === 0) return '';
    const text = bytes.toString('utf8', start, bytes.indexOf(0, start));
    ffi.QTS_FreeCString(pointer, start);
    return text;
  }
}
