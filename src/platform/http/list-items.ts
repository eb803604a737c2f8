import { ValidateBy, validateSync, type ValidationArguments, type ValidationOptions } from 'class-validator';
import type { Shape } from './shapes.js';

/** A shape's rules for each item of a list, with a message that names the first item to break one. */
export function itemRules(item: Shape): PropertyDecorator[] {
  const complaintAboutItem = checkerOf(() => item.rules());
  const validator = { validate: (value: unknown) => complaintAboutItem(value) === undefined };
  // `each` reaches only one level down, and does not apply to a condition.
  const forEach = (options: ValidationOptions) =>
    item.schema.nullable || item.schema.type === 'array'
      ? [ValidateBy({ name: 'item', validator }, { ...options, each: true })]
      : item.rules({ ...options, each: true });
  const complaintAboutAny = checkerOf(() => forEach({ message: 'has a bad item' }));

  // `each` does not tell which item failed. Halving finds it in a long list with few checks.
  function message({ value }: ValidationArguments): string {
    const items = value as unknown[];
    let [first, end] = [0, items.length];
    while (end - first > 1) {
      const middle = (first + end) >> 1;
      if (complaintAboutAny(items.slice(first, middle))) end = middle;
      else first = middle;
    }
    return complaintAboutItem(items[first])!.replace('value', `$property item ${first}`);
  }

  return forEach({ message });
}

/** class-validator checks only a class's fields. It searches all classes at each check, so this one is made late. */
function checkerOf(rules: () => PropertyDecorator[]): (value: unknown) => string | undefined {
  class Box {
    constructor(readonly value: unknown) {}
  }
  let applied: PropertyDecorator[] | undefined;
  return (value) => {
    if (!applied) for (const rule of (applied = rules())) rule(Box.prototype, 'value');
    const [error] = validateSync(new Box(value), { stopAtFirstError: true });
    return Object.values(error?.constraints ?? {})[0];
  };
}
