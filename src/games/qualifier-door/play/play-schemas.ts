import { z } from 'zod';
import { agentActionSchema, observationSchema } from '#libs/qualifier-kernel';

export const submissionSchema = z.strictObject({
  turn: z.int().describe("The envelope's turn. One action is accepted for it, so sending again is safe."),
  action: agentActionSchema,
});

export const acceptanceSchema = z.strictObject({ turn: z.int(), accepted: z.literal(true) });

export const rejectionSchema = z.strictObject({
  kind: z.enum(['shape', 'rule']).describe('Whether the body was malformed, or the rules forbid the action.'),
  rule: z.string().optional().describe('Which rule, when kind is "rule".'),
  message: z.string(),
  known_verbs: z.array(z.string()).readonly().optional().describe('Present when the verb is unknown.'),
  retries_remaining: z
    .int()
    .optional()
    .describe('How many more times this seat may submit for the open turn.'),
});

export const envelopeSchema = z.strictObject({
  match_id: z.string(),
  contestant_id: z.int(),
  turn: z.int().describe('0 until the match starts.'),
  phase: z
    .enum(['awaiting_action', 'resolving', 'finished'])
    .describe('"resolving" is the lobby. "awaiting_action" lasts the whole turn, even after you have acted.'),
  deadline_at: z
    .string()
    .meta({ format: 'date-time' })
    .optional()
    .describe('Present while an action is awaited.'),
  observation: observationSchema,
  last_action_result: rejectionSchema
    .optional()
    .describe("Last turn's final rejection, if no action was accepted after it and the seat waited."),
});
export type Envelope = z.infer<typeof envelopeSchema>;
