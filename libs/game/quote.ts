import { inspect } from 'node:util';

const MAX_LENGTH = 60;

/** A part of a player's answer, for the message of a fault. It is short, and safe to store. */
export function quote(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  const text =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, MAX_LENGTH))
      : inspect(value, { depth: 1, breakLength: Infinity });
  return text.slice(0, MAX_LENGTH).toWellFormed();
}
