import { z } from 'zod';
import type { Play } from './action.js';
import { activeOn, announcedOn, effectSchema } from './deck.js';
import { eventSchema } from './event.js';
import { pileSchema } from './goods.js';
import { judge } from './legality.js';
import { isOver, type Match, standingIn, startMatch } from './match.js';
import { ownEntrySchema } from './observation-schema.js';
import { observe } from './observation.js';
import { RULES_VERSION } from './rules.js';
import { resolveTurn } from './turn.js';
import { zoneOn, zoneSchema } from './zone.js';

export const frameSchema = z
  .strictObject({
    turn: z.int(),
    zone: zoneSchema,
    effects: z.strictObject({ active: z.array(effectSchema), announced: z.array(effectSchema) }),
    contestants: z.array(ownEntrySchema.extend({ standing: z.boolean() })),
    goods: z.array(pileSchema),
    events: z.array(eventSchema),
    speech: z.array(z.strictObject({ speaker: z.int(), text: z.string(), heard_by: z.array(z.int()) })),
  })
  .describe('The whole floor at the end of a turn, with what happened in it. Turn 0 is the opening.');
export type Frame = z.infer<typeof frameSchema>;

export type Replay =
  { ok: true; frames: Frame[]; match: Match } | { ok: false; turn: number; problem: string };

/** Plays recorded turns through the rules again, trusting none of them. */
export function replayMatch(
  seed: string,
  turns: readonly (readonly Play[])[],
  rulesVersion = RULES_VERSION,
): Replay {
  let match = startMatch(seed, rulesVersion);
  const frames = [frameOf(match)];
  for (const plays of turns) {
    const problem = problemWith(plays, match);
    if (problem) return { ok: false, turn: match.turn, problem };
    match = resolveTurn(match, plays);
    frames.push(frameOf(match));
  }
  return { ok: true, frames, match };
}

function problemWith(plays: readonly Play[], match: Match): string | undefined {
  if (isOver(match)) return 'The match was already over.';
  const yetToPlay = new Set(standingIn(match));
  for (const { contestant, action } of plays) {
    if (!yetToPlay.delete(contestant)) return `Contestant ${contestant} had no turn to play.`;
    const judgement = judge(observe(match, contestant), action);
    if (!judgement.ok) return `Contestant ${contestant} broke a rule. ${judgement.refusal.message}`;
  }
  return undefined;
}

function frameOf(match: Match): Frame {
  const turn = match.turn - 1;
  return {
    turn,
    zone: zoneOn(turn),
    effects: { active: activeOn(turn, match.deck), announced: announcedOn(turn, match.deck) },
    contestants: match.contestants.map(({ id, x, y, health, energy, carrying, eliminated }) => ({
      id,
      x,
      y,
      health,
      energy,
      carrying,
      standing: !eliminated,
    })),
    goods: [...match.goods],
    events: match.events,
    speech: match.speech.map(({ speaker, text, heardBy }) => ({ speaker, text, heard_by: heardBy })),
  };
}
