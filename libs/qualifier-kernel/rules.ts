/** What may differ from one version of the rules to another. */
export interface Rules {
  readonly energyDrain: number;
  readonly famineDrain: number;
  readonly starvationDamage: number;
}

/**
 * By version. Stored matches are played again under theirs, so an entry never changes. Whatever would make the same
 * seed and plays give a different match needs a new entry, and a field that keeps the old ones as they were.
 */
export const RULES = new Map<number, Rules>([[1, { energyDrain: 1, famineDrain: 2, starvationDamage: 2 }]]);

/** The version of new matches. */
export const RULES_VERSION = Math.max(...RULES.keys());

/** The version of a stored match that names none. */
export const FIRST_RULES_VERSION = 1;

export function rulesOf(version = FIRST_RULES_VERSION): Rules {
  const rules = RULES.get(version);
  if (rules) return rules;
  throw new RangeError(`This release does not know version ${version} of the rules of the Qualifier.`);
}
