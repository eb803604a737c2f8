import { createHash } from 'node:crypto';
import type { HandRecord } from './hand-record.js';

/**
 * A match's play hash after one more hand; before the first it is the seed's hash. Results alone do not fix the
 * actions: a raise that is raised twice more could have been of another size. Its text is a stored format.
 */
export function playHashAfter(playHash: string, { actions }: HandRecord): string {
  let text = playHash;
  for (const { action, amount } of actions) text += ` ${action}${amount ?? ''}`;
  return createHash('sha256').update(text).digest('hex');
}
