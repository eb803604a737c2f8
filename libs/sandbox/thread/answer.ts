import { type Verb, VERBS } from '#libs/holdem';
import type { FaultKind } from '../decision.js';
import { MAX_MEMORY_BYTES } from '../limits.js';
import { storable } from '../text.js';
import type { Outcome } from '../thread-messages.js';

const MAX_QUOTE_LENGTH = 60;

const faulted = (kind: FaultKind, message: string): Outcome => ({
  type: 'faulted',
  fault: { kind, message },
});

/** Judges what `decide` returned, as the guest reports it: the two fields of an object, or the thing itself. */
export function outcomeOfAnswer([isObject, action, amount]: unknown[], memory: string | undefined): Outcome {
  if (isObject !== true) {
    return faulted(
      'malformed',
      `decide must return an object such as { action: "call" }, not ${quote(action)}.`,
    );
  }
  if (!isAction(action)) {
    return faulted('malformed', `The action must be one of ${VERBS.join(', ')}, not ${quote(action)}.`);
  }
  const isSized = action === 'bet' || action === 'raise';
  if (isSized && !isChips(amount)) {
    return faulted(
      'malformed',
      `The amount of a ${action} must be a whole number of chips, not ${quote(amount)}.`,
    );
  }
  if (memory?.startsWith('{') === false) return faulted('bad-memory', 'tools.memory must be a plain object.');
  const bytes = Buffer.byteLength(memory ?? '');
  if (bytes > MAX_MEMORY_BYTES) {
    return faulted(
      'bad-memory',
      `tools.memory is ${bytes} bytes as JSON, and may be ${MAX_MEMORY_BYTES} at most.`,
    );
  }
  return { type: 'answered', answer: isSized ? { action, amount: amount as number } : { action }, memory };
}

const isAction = (value: unknown): value is Verb => VERBS.includes(value as Verb);

const isChips = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;

function quote(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  const { shown } = value as { shown?: unknown };
  return storable(typeof shown === 'string' ? shown : JSON.stringify(value), MAX_QUOTE_LENGTH);
}
