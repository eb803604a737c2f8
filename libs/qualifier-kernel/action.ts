import { z } from 'zod';
import { directionSchema } from './floor.js';
import { itemSchema } from './goods.js';

const target = z.int().describe('The number of a contestant in reach.');

function verb<Name extends string, Args extends z.ZodRawShape>(name: Name, args: Args) {
  return z.strictObject({ verb: z.literal(name), args: z.strictObject(args) });
}

export const actionSchema = z.discriminatedUnion('verb', [
  verb('wait', {}),
  verb('move', { direction: directionSchema }),
  verb('attack', { target }),
  verb('guard', {}),
  verb('take', { item: itemSchema }),
  verb('eat', {}),
  verb('give', { target, item: itemSchema }),
]);
export type Action = z.infer<typeof actionSchema>;
export type Verb = Action['verb'];

export const VERBS: readonly Verb[] = actionSchema.options.map((option) => option.shape.verb.value);

export const WAIT: Action = { verb: 'wait', args: {} };

/** What one contestant does in one turn. A match is its seed and its plays. */
export interface Play {
  contestant: number;
  action: Action;
  say?: string;
  /** The contestant leaves the match in this turn's eliminations. */
  forfeit?: boolean;
}
