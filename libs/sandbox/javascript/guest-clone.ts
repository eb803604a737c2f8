/**
 * Runs inside QuickJS, from its source text, so it may use nothing from outside its own body.
 * `structuredClone` is no part of the language, but authors count on it to copy a view or a table.
 */
export function guestClone(original: unknown): unknown {
  const copies = new Map<object, object>();

  function clone(value: unknown): unknown {
    if (typeof value === 'function') throw new TypeError('structuredClone cannot copy a function.');
    if (typeof value !== 'object' || value === null) return value;
    const known = copies.get(value);
    if (known) return known;
    const keep = <Copy extends object>(copy: Copy) => (copies.set(value, copy), copy);

    if (value instanceof Date || value instanceof RegExp || ArrayBuffer.isView(value)) {
      return keep(new (value.constructor as new (from: object) => object)(value));
    }
    if (value instanceof Map) {
      const copy = keep(new Map());
      for (const [key, item] of value) copy.set(clone(key), clone(item));
      return copy;
    }
    if (value instanceof Set) {
      const copy = keep(new Set());
      for (const item of value) copy.add(clone(item));
      return copy;
    }
    const copy = keep(Array.isArray(value) ? new Array<unknown>(value.length) : {});
    // A player can be named __proto__, and assigning to that key would set the prototype. So properties are defined
    // instead.
    const plain = { writable: true, enumerable: true, configurable: true };
    for (const [key, item] of Object.entries(value)) {
      Object.defineProperty(copy, key, { ...plain, value: clone(item) });
    }
    return copy;
  }

  return clone(original);
}
