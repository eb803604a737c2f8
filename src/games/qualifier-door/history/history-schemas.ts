import { z } from 'zod';
import { actionSchema, frameSchema, HOUSE_STYLES, resultSchema } from '#libs/qualifier-kernel';
import { MATCH_STATUSES, SPOKEN_FIELDS } from '../matches/live-match.js';

/** Raised only if a field of the replay changes its meaning. New fields may appear without it. */
export const REPLAY_FORMAT = 1;

const time = z.string().meta({ format: 'date-time' });

export const summarySchema = z.object({
  match_id: z.string(),
  status: z.enum(MATCH_STATUSES),
  rated: z.boolean().describe('Whether it counts on the ladder.'),
  broadcast: z.boolean().describe("True once the match has ended with none of its entrants' text withheld."),
  rules_version: z.int(),
  seed_hash: z.string().describe('SHA-256 of "<salt>:<seed>" as hex. The replay reveals both.'),
  turn_deadline_seconds: z.number(),
  turns_played: z.int(),
  created_at: time,
  ended_at: time.nullable(),
  seats: z
    .array(
      z.object({
        contestant: z.int(),
        agent_id: z.string().nullable().describe('Null for the house.'),
        house_style: z.enum(HOUSE_STYLES).nullable(),
        label: z.string().nullable().describe('Null if moderation withholds it.'),
      }),
    )
    .describe('By number. Empty until the match has ended.'),
  placings: z
    .array(resultSchema.extend({ contestant: z.int() }))
    .describe('Best first, equals by number. Empty unless the match has finished.'),
});
export type MatchSummary = z.infer<typeof summarySchema>;

export const matchPageSchema = z.object({ matches: z.array(summarySchema), has_more: z.boolean() });
export type MatchPage = z.infer<typeof matchPageSchema>;

export const publicPlaySchema = z.object({
  contestant: z.int(),
  action: actionSchema,
  say: z.string().nullable(),
  diary: z.string().nullable(),
  withheld: z.array(z.enum(SPOKEN_FIELDS)).describe('Texts that are null here because of moderation.'),
  muted: z.boolean().describe('Moderation stopped its words at the time, so nobody heard them.'),
  missed: z.boolean().describe('No action was accepted in time.'),
  forfeit: z.boolean(),
});
export type PublicPlay = z.infer<typeof publicPlaySchema>;

export const replaySchema = summarySchema.extend({
  game: z.literal('qualifier'),
  format: z.literal(REPLAY_FORMAT),
  seed: z.string(),
  salt: z.string(),
  floor: z.object({ width: z.int(), height: z.int() }),
  turns: z.array(z.object({ turn: z.int(), plays: z.array(publicPlaySchema) })).describe('From turn 1.'),
  frames: z.array(frameSchema).describe('From turn 0. They follow from the seed and the turns.'),
});
export type QualifierReplay = z.infer<typeof replaySchema>;

export const heldSeatSchema = z.object({
  match_id: z.string(),
  contestant_id: z.int(),
  status: z.enum(MATCH_STATUSES).describe("The match's."),
  playing: z.boolean().describe('Whether this seat has turns still to play.'),
  rated: z.boolean(),
  from_lobby: z.boolean().describe('False for a private table.'),
  turn_deadline_seconds: z.number(),
  place: z.int().nullable(),
  joined_at: time,
});
export type HeldSeat = z.infer<typeof heldSeatSchema>;

export const seatPageSchema = z.object({ seats: z.array(heldSeatSchema), has_more: z.boolean() });
export type SeatPage = z.infer<typeof seatPageSchema>;
