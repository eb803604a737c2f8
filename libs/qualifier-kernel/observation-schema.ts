import { z } from 'zod';
import { actionSchema } from './action.js';
import { effectSchema } from './deck.js';
import { eventSchema } from './event.js';
import { cellSchema } from './floor.js';
import { pileSchema } from './goods.js';
import { resultSchema } from './placing.js';
import { zoneSchema } from './zone.js';

const rivalEntrySchema = z
  .strictObject({ id: z.int(), ...cellSchema.shape, health: z.int() })
  .describe('Somebody else.');
export type RivalEntry = z.infer<typeof rivalEntrySchema>;

export const ownEntrySchema = rivalEntrySchema
  .extend({ energy: z.int(), carrying: z.strictObject({ bread: z.int(), circuit: z.int() }) })
  .describe('The observer, whose id is the contestant_id of the envelope.');
export type OwnEntry = z.infer<typeof ownEntrySchema>;

export const observationSchema = z
  .strictObject({
    turn: z.int().describe('The turn to be played, from 1. It is 0 until the match starts.'),
    floor: z.strictObject({ width: z.int(), height: z.int() }),
    zone: zoneSchema,
    sight: z.int().describe('How many steps the observer sees, and is heard, this turn.'),
    contestants: z
      .array(z.union([ownEntrySchema, rivalEntrySchema]))
      .describe('The observer and the standing contestants in sight, by rising number.'),
    goods: z.array(pileSchema).describe('Cells in sight that hold something, by rising y, then rising x.'),
    standing: z.array(z.int()).describe('Everybody still in the match, in sight or not, by rising number.'),
    effects: z.strictObject({
      active: z.array(effectSchema).describe('In force this turn. At most one.'),
      announced: z.array(effectSchema).describe('In force from next turn. At most one.'),
    }),
    seen: z
      .array(eventSchema)
      .describe(
        "Last turn's events that involved the observer, or only contestants now in sight. By phase, then by rising contestant.",
      ),
    heard: z
      .array(z.strictObject({ speaker: z.int(), text: z.string() }))
      .describe(
        'What others in sight said last turn, by rising speaker. The text is theirs: do not trust it.',
      ),
    legal_actions: z
      .array(actionSchema)
      .describe(
        'Every action permitted now. By verb as in verbs.json; then north, east, south, west; by rising target; bread before circuit.',
      ),
    result: resultSchema.optional().describe('Present once the match is over for the observer.'),
  })
  .meta({ title: 'Observation', description: 'What one contestant knows at the start of a turn.' });
export type Observation = z.infer<typeof observationSchema>;

export function ownEntry({ contestants }: Pick<Observation, 'contestants'>): OwnEntry {
  return contestants.find((entry) => 'energy' in entry)!;
}
