import { z } from 'zod';
import { causeSchema } from './contestant.js';
import { directionSchema } from './floor.js';
import { itemSchema } from './goods.js';

function event<Kind extends string, Detail extends z.ZodRawShape>(
  kind: Kind,
  meaning: string,
  detail: Detail,
) {
  return z.strictObject({ kind: z.literal(kind), contestant: z.int(), ...detail }).describe(meaning);
}

export const eventSchema = z.discriminatedUnion('kind', [
  event('guarded', 'Guarded, whether or not anybody attacked.', {}),
  event('attacked', 'Hit the target.', { target: z.int(), damage: z.int() }),
  event('moved', 'Moved one cell.', { direction: directionSchema }),
  event('gave', 'Handed an item to the target.', { target: z.int(), item: itemSchema }),
  event('gift_failed', 'Kept the item: the target had moved out of reach or had no room.', {
    target: z.int(),
    item: itemSchema,
  }),
  event('took', 'Picked an item up.', { item: itemSchema }),
  event('take_failed', 'Lost the lottery for an item, or had been given all it could carry.', {
    item: itemSchema,
  }),
  event('ate', 'Ate one bread.', {}),
  event('starved', 'Had no energy left. Nobody else sees this.', { damage: z.int() }),
  event('burned', 'Ended the turn outside the safe zone. Nobody else sees this.', { damage: z.int() }),
  event('eliminated', 'Left the match, and dropped what it carried.', { cause: causeSchema }),
]);
export type MatchEvent = z.infer<typeof eventSchema>;

export function involves(event: MatchEvent, id: number): boolean {
  return event.contestant === id || ('target' in event && event.target === id);
}
