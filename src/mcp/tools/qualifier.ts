import { z } from 'zod';
import type { ArenaClient } from '#libs/client';
import { agentActionSchema, VERBS } from '#libs/qualifier-kernel';
import { dataOf, refusalIn } from '../refused.js';
import type { Schemas } from '../rest-client.js';
import { type Answer, defineTool, idField, onlyForPractice, resumed, waitField } from '../tool.js';

type Envelope = Schemas['QualifierEnvelope'];

const matchField = idField.describe('From your view.');

/** These codes mean that the named turn is over, so the tool waits for the next one. */
const TURN_IS_PAST = ['ALREADY_SUBMITTED', 'DEADLINE_PASSED'];
/** After these refusals the answer includes the view, which shows the open turn and its legal actions. */
const SHOWN_WITH_VIEW = ['ACTION_REJECTED', 'TURN_NOT_OPEN', 'MATCH_NOT_STARTED', 'SEAT_FINISHED'];

const isNews = ({ phase, turn }: Envelope, afterTurn: number) =>
  phase === 'finished' || (phase === 'awaiting_action' && turn !== afterTurn);

/** An envelope stays the same for a whole turn, even after the seat has acted. So the caller names its last turn. */
async function look(rest: ArenaClient, matchId: string, afterTurn: number, wait: number): Promise<Answer> {
  const path = { matchId };
  const first = await rest.GET('/v1/matches/{matchId}/turn', { params: { path } });
  let view = dataOf(first);
  if (!isNews(view, afterTurn) && wait > 0) {
    const header = { 'If-None-Match': first.response.headers.get('etag')! };
    const later = await rest.GET('/v1/matches/{matchId}/turn', { params: { path, header, query: { wait } } });
    if (later.response.status !== 304) view = dataOf(later);
  }

  if (!isNews(view, afterTurn)) {
    return {
      waiting: { match_id: matchId, after_turn: view.turn },
      next: 'Your next turn is not open yet. Call qualifier_wait with the fields of waiting.',
    };
  }
  if (view.phase === 'awaiting_action') {
    const next = `Call qualifier_act for turn ${view.turn} with one of view.observation.legal_actions, before view.deadline_at.`;
    return { view, next };
  }
  const { result } = view.observation;
  const outcome = result ? `You placed ${result.place}, where 1 is the best` : 'An admin called it off';
  return {
    view,
    result: result ?? null,
    next: `The match is over for you. ${outcome}. qualifier_join starts another.`,
  };
}

const join = defineTool({
  name: 'qualifier_join',
  description:
    'Takes a seat in the Qualifier, a survival game of about 40 turns, and waits for your first turn. If you are ' +
    'in a match already, it goes on with that one. A practice match is against the house, at your pace. A rated ' +
    'one has a short clock. Three missed turns in a row forfeit a match.',
  input: z
    .strictObject({
      rated: z.boolean().default(false).describe("Join the open lobby, which sets the match's terms."),
      turn_deadline_seconds: z.number().optional().describe('Your time for a turn. By default 600.'),
      seed: z.string().optional().describe('The same seed and actions give the same match.'),
      resume: z.boolean().default(true).describe('False starts a match even if you are in one.'),
      wait: waitField,
    })
    .superRefine(onlyForPractice('turn_deadline_seconds', 'seed')),
  effect: 'plays',
  async run(rest, { rated, resume, wait, ...terms }) {
    if (resume) {
      const params = { query: { playing: true } };
      const { seats } = dataOf(await rest.GET('/api/qualifier/seats', { params }));
      // A seat from the lobby comes first, because its clock is short.
      const held = seats.find((seat) => seat.from_lobby) ?? (rated ? undefined : seats[0]);
      if (held) return resumed(await look(rest, held.match_id, 0, wait), held.rated);
    }
    const { match_id: matchId } = rated
      ? dataOf(await rest.POST('/v1/matches', { body: {} }))
      : dataOf(await rest.POST('/api/qualifier/tables', { body: { turn_deadline_seconds: 600, ...terms } }));
    return look(rest, matchId, 0, wait);
  },
});

const wait = defineTool({
  name: 'qualifier_wait',
  description: 'Waits until your next turn in the Qualifier opens or the match ends, and gives your view.',
  input: z.strictObject({
    match_id: matchField,
    after_turn: z.int().min(0).default(0).describe('The last turn that you acted on.'),
    wait: waitField,
  }),
  effect: 'reads',
  run: (rest, { match_id: matchId, after_turn: afterTurn, wait }) => look(rest, matchId, afterTurn, wait),
});

const { args, say, diary } = agentActionSchema.shape;

const act = defineTool({
  name: 'qualifier_act',
  description:
    'Plays your action for a turn of the Qualifier, waits for the next turn, and gives that view or your place. ' +
    'Repeating a call never plays twice.',
  input: z.strictObject({
    match_id: matchField,
    turn: z.int().min(0).describe('From the view that you decided on.'),
    verb: z.enum(VERBS).describe('As in an entry of legal_actions.'),
    args,
    diary,
    say,
    wait: waitField,
  }),
  effect: 'plays',
  async run(rest, { match_id: matchId, turn, wait, ...action }) {
    const params = { path: { matchId } };
    const answer = await rest.POST('/v1/matches/{matchId}/actions', { params, body: { turn, action } });
    const refusal = refusalIn(answer);
    if (refusal && SHOWN_WITH_VIEW.includes(refusal.code))
      return { refusal, ...(await look(rest, matchId, 0, 0)) };
    if (!refusal || !TURN_IS_PAST.includes(refusal.code)) dataOf(answer);
    return { refusal, ...(await look(rest, matchId, turn, wait)) };
  },
});

export const QUALIFIER_TOOLS = [join, wait, act];
