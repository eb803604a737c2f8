/** What may differ from one version of the rules to another. */
export interface Rules {
  /** Past this many raises in a hand, the only raise left is all-in, so that deep stacks cannot raise for ever. */
  readonly maxRaisesPerHand: number;
}

/**
 * By version. Stored matches are played again under theirs, so an entry never changes. Whatever would make a seed or
 * a list of moves give a different hand needs a new entry, and a field that keeps the old ones as they were.
 */
export const RULES = new Map<number, Rules>([[1, { maxRaisesPerHand: 500 }]]);

/** The version of new matches. */
export const RULES_VERSION = Math.max(...RULES.keys());

/** The version of a stored hand that names none. */
export const FIRST_RULES_VERSION = 1;

export function rulesOf(version = FIRST_RULES_VERSION): Rules {
  const rules = RULES.get(version);
  if (rules) return rules;
  throw new RangeError(`This release does not know version ${version} of the rules of poker.`);
}
