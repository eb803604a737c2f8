import { Exclude } from 'class-transformer';

/**
 * Stands in for an object of no stated class while a request is checked. `ValidationPipe` would drop its fields
 * named "constructor" or "prototype", which may be the names of a player's files.
 */
@Exclude()
class FreeObject {}

export const freeObject = () => FreeObject;

/** Puts what was sent in the place of each stand-in. */
export function restoreFreeObjects(checked: unknown, sent: unknown): void {
  if (typeof checked !== 'object' || checked === null || typeof sent !== 'object' || sent === null) return;
  for (const [name, value] of Object.entries(checked)) {
    const original: unknown = Reflect.get(sent, name);
    if (value instanceof FreeObject) Reflect.set(checked, name, original);
    else restoreFreeObjects(value, original);
  }
}
