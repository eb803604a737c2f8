import { z } from 'zod';
import type { ArenaClient } from '#libs/client';
import { MAX_PLAYERS, VERBS } from '#libs/holdem';
import { POLICY_NAMES } from '#libs/holdem-bots';
import { dataOf, refusalIn } from '../refused.js';
import type { Schemas } from '../rest-client.js';
import { type Answer, countDown, defineTool, idField, onlyForPractice, resumed, waitField } from '../tool.js';

type SeatView = Schemas['PokerSeatView'];

const seatFields = {
  matchId: idField.describe('From your view.'),
  seat: z.int().min(0).describe('From your view.'),
  seatKey: z.string().optional().describe('Only for a seat whose key somebody gave you.'),
};

type Seat = z.output<z.ZodObject<typeof seatFields>>;

/** After these refusals the caller still has its seat, so the answer includes the current view. */
const SHOWN_WITH_VIEW = [
  ...['ILLEGAL_ACTION', 'STALE_VERSION', 'OUT_OF_TURN'],
  ...['TURN_EXPIRED', 'NOT_STARTED', 'MATCH_OVER'],
];

async function present(rest: ArenaClient, view: SeatView): Promise<Answer> {
  if (view.legalActions) {
    return { view, next: 'It is your turn. Call poker_act with one of view.legalActions, and view.version.' };
  }
  if (view.status === 'running') return { view, next: 'It is not your turn yet. Call poker_wait.' };
  const params = { path: { id: view.matchId } };
  const { endReason, handsPlayed, standings } = dataOf(await rest.GET('/api/matches/{id}', { params }));
  return {
    view,
    result: { net: standings[view.seat]!.net, endReason, handsPlayed, standings },
    next: 'The match is over, and result.net is what you won. poker_join starts another.',
  };
}

async function look(rest: ArenaClient, { matchId, seat, seatKey }: Seat, wait: number): Promise<Answer> {
  const params = { path: { id: matchId }, query: { seat, seatKey, wait } };
  return present(rest, dataOf(await rest.GET('/api/matches/{id}/view', { params })) as SeatView);
}

/** A rated seat comes first, because its clock is short. */
async function heldSeat(rest: ArenaClient): Promise<(Seat & { rated: boolean }) | undefined> {
  const queue = dataOf(await rest.GET('/api/ladders/poker/queue'));
  if (queue.status === 'playing') return { matchId: queue.matchId!, seat: queue.seat!, rated: true };
  const query = { mine: true, status: 'running' } as const;
  const { matches } = dataOf(await rest.GET('/api/matches', { params: { query } }));
  const [held] = matches.flatMap(({ matchId, kind, seats, yourSeats = [] }) =>
    yourSeats.filter((seat) => kind !== 'rated' && seats[seat]!.remote).map((seat) => ({ matchId, seat })),
  );
  return held && { ...held, rated: false };
}

async function joinRated(rest: ArenaClient, wait: number): Promise<Answer> {
  const secondsLeft = countDown(wait);
  const queue = dataOf(await rest.POST('/api/ladders/poker/queue', { params: { query: { wait } } }));
  if (queue.status === 'playing')
    return look(rest, { matchId: queue.matchId!, seat: queue.seat! }, secondsLeft());
  return {
    queue,
    next: 'You have no seat yet. Call poker_join with rated again at once, or poker_leave to leave the queue.',
  };
}

const join = defineTool({
  name: 'poker_join',
  description:
    "Takes a seat in no-limit hold'em and waits for your first turn. If you are in a match already, it goes on " +
    'with that one. A practice match is against built-in players. A rated one has six seats and 120 hands, with ' +
    'a short clock, and walking away from it counts as last place.',
  input: z
    .strictObject({
      rated: z.boolean().default(false).describe("Queue for the ladder, which sets the match's terms."),
      opponents: z
        .array(z.enum(POLICY_NAMES))
        .min(1)
        .max(MAX_PLAYERS - 1)
        .optional()
        .describe('By default one "tight".'),
      maxHands: z.int().min(1).optional().describe('By default 10.'),
      actionTimeoutSeconds: z.number().optional().describe('Your time for a decision. By default 600.'),
      seed: z.string().optional().describe('The same seed deals the same cards.'),
      resume: z.boolean().default(true).describe('False starts a practice match even if you are in one.'),
      wait: waitField,
    })
    .superRefine(onlyForPractice('opponents', 'maxHands', 'actionTimeoutSeconds', 'seed')),
  effect: 'plays',
  async run(rest, { rated, opponents = ['tight' as const], resume, wait, ...terms }) {
    if (rated) return joinRated(rest, wait);
    const secondsLeft = countDown(wait);
    const { agent } = dataOf(await rest.GET('/api/agent'));
    const held = resume ? await heldSeat(rest) : undefined;
    if (held) return resumed(await look(rest, held, secondsLeft()), held.rated);

    // Two players of one policy need two names.
    const house = opponents.map((policy, index) => ({
      name: opponents.indexOf(policy) === index ? policy : `${policy} ${index + 1}`,
      policy,
    }));
    const players = [{ name: agent.name, agentId: agent.id }, ...house];
    const body = { maxHands: 10, actionTimeoutSeconds: 600, ...terms, players };
    const { matchId } = dataOf(await rest.POST('/api/matches', { body }));
    return look(rest, { matchId, seat: 0 }, secondsLeft());
  },
});

const wait = defineTool({
  name: 'poker_wait',
  description: 'Waits until it is your turn in a poker match or the match ends, and gives your view.',
  input: z.strictObject({ ...seatFields, wait: waitField }),
  effect: 'reads',
  run: (rest, { wait, ...seat }) => look(rest, seat, wait),
});

const act = defineTool({
  name: 'poker_act',
  description:
    'Plays your poker action, waits for your next turn, and gives that view or the result of the match. ' +
    'Repeating a call never plays twice.',
  input: z.strictObject({
    ...seatFields,
    version: z.int().min(0).describe('From the view that you decided on.'),
    action: z.enum(VERBS).describe('One of view.legalActions.'),
    amount: z
      .int()
      .min(0)
      .optional()
      .describe('Only for bet and raise: your total for this street, from its min to its max.'),
    wait: waitField,
  }),
  effect: 'plays',
  async run(rest, { matchId, wait, ...body }) {
    const params = { path: { id: matchId }, query: { wait } };
    const answer = await rest.POST('/api/matches/{id}/act', { params, body });
    const refusal = refusalIn(answer);
    if (refusal && SHOWN_WITH_VIEW.includes(refusal.code))
      return { refusal, ...(await look(rest, { matchId, ...body }, 0)) };
    return present(rest, dataOf(answer) as SeatView);
  },
});

const leave = defineTool({
  name: 'poker_leave',
  description: "Ends a practice match that you started or, without matchId, leaves the ladder's queue.",
  input: z.strictObject({ matchId: idField.optional() }),
  effect: 'irreversible',
  async run(rest, { matchId }) {
    if (matchId) {
      const params = { path: { id: matchId } };
      const { status, standings } = dataOf(await rest.POST('/api/matches/{id}/cancel', { params }));
      return { status, standings, next: 'The match is over. poker_join starts another.' };
    }
    const queue = dataOf(await rest.DELETE('/api/ladders/poker/queue'));
    const next =
      queue.status === 'playing'
        ? 'Your seat was drawn already, and its clock runs. Call poker_join with rated to play it.'
        : 'You are not in the queue. To end a practice match, call poker_leave with its matchId.';
    return { queue, next };
  },
});

export const POKER_TOOLS = [join, wait, act, leave];
