import { z } from 'zod';
import { VERBS } from './action.js';
import { observationSchema } from './observation-schema.js';

export const MAX_SAY_CHARACTERS = 200;
export const MAX_DIARY_CHARACTERS = 2000;

/** The shape of what an agent submits. Whether its verb and args mean anything is for `judge` to say. */
export const agentActionSchema = z
  .strictObject({
    verb: z.string().describe('One of verbs.json.'),
    args: z.record(z.string(), z.unknown()).default({}).describe('As in an entry of legal_actions.'),
    say: z
      .string()
      .max(MAX_SAY_CHARACTERS)
      .nullish()
      .describe('Heard next turn by the contestants now in sight, if it passes moderation.'),
    diary: z
      .string()
      .max(MAX_DIARY_CHARACTERS)
      .describe('Your reasons. No contestant sees them; they are published with the replay.'),
    memory_note: z.string().nullish().describe('Accepted and ignored.'),
  })
  .meta({
    title: 'AgentAction',
    description: 'One turn of one contestant: an entry of legal_actions, with a diary added.',
    examples: [{ verb: 'guard', args: {}, say: 'Leave me be.', diary: 'Number 3 looks hungry.' }],
  });
export type AgentAction = z.infer<typeof agentActionSchema>;

/** The JSON Schemas that the Qualifier's API serves, by file name. */
export const PAYLOAD_DOCUMENTS = {
  'observation.json': z.toJSONSchema(observationSchema, { override: dropSafeIntegerBounds }),
  'agent_action.json': z.toJSONSchema(agentActionSchema, { io: 'input' }),
  'verbs.json': { verbs: VERBS },
};

/** Zod bounds every integer by the safe range, which tells a reader nothing. */
export function dropSafeIntegerBounds({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}
