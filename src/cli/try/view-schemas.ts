import { z } from 'zod';
import { BOARD_CARDS, faultInCards, MAX_PLAYERS, MIN_PLAYERS, STREETS, VERBS } from '#libs/holdem';
import { observationSchema } from '#libs/qualifier-kernel';

// These schemas check the fields that the rules and the built-in players read. Any other field reaches the player
// unchanged.

const whole = z.int().nonnegative();
const random = z.number().min(0).lt(1).optional();
const card = z.string().regex(/^[2-9TJQKA][cdhs]$/, 'expected a card such as As or Td');

const legalAction = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['fold', 'check']) }),
  z.object({ action: z.enum(['call', 'allin']), amount: whole }),
  z.object({ action: z.enum(['bet', 'raise']), min: whole, max: whole }),
]);

export const pokerViewSchema = z
  .object({
    random,
    seat: whole,
    handNumber: whole,
    street: z.enum(STREETS),
    button: whole,
    blinds: z.object({ small: whole, big: whole, ante: whole }),
    board: z.array(card).max(5),
    pot: whole,
    players: z
      .array(
        z.object({
          seat: whole,
          name: z.string(),
          stack: whole,
          bet: whole,
          committed: whole,
          status: z.enum(['active', 'folded', 'allin', 'out']),
        }),
      )
      .min(MIN_PLAYERS)
      .max(MAX_PLAYERS),
    holeCards: z.array(card).length(2),
    legalActions: z.array(legalAction).min(1),
    actions: z.array(
      z.object({ seat: whole, street: z.enum(STREETS), action: z.enum(VERBS), amount: whole.optional() }),
    ),
  })
  .superRefine((view, context) => {
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    for (const field of ['seat', 'button'] as const) {
      if (view[field] >= view.players.length) refuse(field, `players has no seat ${view[field]}`);
    }
    const fault = faultInCards([...view.holeCards, ...view.board]);
    if (fault) refuse('holeCards', fault.message);
    const dealt = BOARD_CARDS[view.street];
    if (view.board.length !== dealt) refuse('board', `expected ${dealt} cards when street is ${view.street}`);
  });

export const qualifierViewSchema = z.object({
  random,
  contestant_id: whole,
  turn: whole,
  observation: observationSchema.refine(({ contestants }) => contestants.some((entry) => 'energy' in entry), {
    path: ['contestants'],
    error: "expected the contestant's own entry, with energy and carrying",
  }),
});

const items = z.array(z.int());
const pairs = z.array(z.object({ input: items, output: items }));

export const puzzleViewSchema = z.object({
  random,
  level: z.object({
    io: z.object({
      input: z.object({ minItems: whole, maxItems: whole, minValue: z.int(), maxValue: z.int() }),
    }),
    limits: z.object({ maxQueries: whole }),
    publicExamples: pairs,
  }),
  challengeInputs: z.array(items),
  queries: pairs,
  queriesLeft: whole,
});
