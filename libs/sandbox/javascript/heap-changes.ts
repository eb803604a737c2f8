import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { HeapImage } from './heap.js';

const PAGE_BYTES = 512;

/** The pages of some bytes that differ from a base, each after its offset. */
interface Changes {
  readonly length: number;
  readonly pages: readonly (readonly [offset: number, bytes: Uint8Array])[];
}

function changesTo(base: Uint8Array, bytes: Uint8Array): Changes {
  const pages: [number, Uint8Array][] = [];
  for (let offset = 0; offset < bytes.length; offset += PAGE_BYTES) {
    const page = bytes.subarray(offset, offset + PAGE_BYTES);
    if (Buffer.compare(page, base.subarray(offset, offset + PAGE_BYTES)) !== 0) pages.push([offset, page]);
  }
  return { length: bytes.length, pages };
}

function changed(base: Uint8Array, { length, pages }: Changes): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(base.subarray(0, length));
  for (const [offset, page] of pages) bytes.set(page, offset);
  return bytes;
}

/**
 * A stored format: only the pages of an image that differ from `base`, so that tables built at a module's top level
 * take no room.
 */
export function packChanges(base: HeapImage, image: HeapImage, notes: object): Buffer {
  const [statics, heap] = [changesTo(base.statics, image.statics), changesTo(base.heap, image.heap)];
  return deflateRawSync(serialize({ statics, heap, notes }), { level: 1 });
}

/** Read the notes first: the image means nothing on another base. */
export function unpackChanges(packed: Uint8Array): { notes: object; on(base: HeapImage): HeapImage } {
  const { statics, heap, notes } = deserialize(inflateRawSync(packed)) as Record<keyof HeapImage, Changes> & {
    notes: object;
  };
  return {
    notes,
    on: (base) => ({ statics: changed(base.statics, statics), heap: changed(base.heap, heap) }),
  };
}
