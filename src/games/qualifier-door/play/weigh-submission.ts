import { judge, observe } from '#libs/qualifier-kernel';
import { Refusal } from '../../../platform/errors/refusal.js';
import {
  type AgentSeat,
  isInPlay,
  type LiveMatch,
  noSuchMatch,
  type RecordedPlay,
  type Rejection,
  type Step,
  turnOf,
  withSeat,
} from '../matches/live-match.js';
import { closeTurn } from '../matches/progress.js';
import { moderatedPlay } from '../moderation/moderated-play.js';
import type { Submission } from './submission.js';

/** Retries come after the first try, so a seat is shut out of the turn after one more rejection than this. */
const RETRIES_PER_TURN = 5;

export type Answer = { turn: number; accepted: true } | (Rejection & { retries_remaining: number });

interface Verdict {
  answer: Answer | Refusal;
  step?: Step;
}

/** What a submission that arrives at `now` does to a match, and what its sender is told. */
export function weighSubmission(
  match: LiveMatch,
  agentId: string,
  submission: Submission,
  now: number,
): Verdict {
  const seat = match.entrants.find((one) => one.agentId === agentId);
  if (!seat) return { answer: noSuchMatch() };

  const closed = submission.turn === undefined ? undefined : whyClosed(submission.turn, match, seat, now);
  if (closed) return { answer: closed };
  const mayAct = isInPlay(match, seat) && !seat.play && now < match.closesAt;
  if (mayAct && retriesLeft(seat) < 0) return { answer: retriesSpent(match, now) };

  if ('flaw' in submission) {
    const rejection = { kind: 'shape', message: submission.flaw } as const;
    return mayAct ? reject(match, seat, rejection) : { answer: { ...rejection, retries_remaining: 0 } };
  }
  if (!mayAct || submission.turn !== turnOf(match)) return { answer: notOpen(match, seat) };

  const { verb, args } = submission.action;
  const judgement = judge(observe(match.game!, seat.contestant), { verb, args });
  if (!judgement.ok) return reject(match, seat, { kind: 'rule', ...judgement.refusal });
  return accept(match, seat, moderatedPlay(seat.contestant, judgement.action, submission.action), now);
}

const conflict = (code: string, message: string) => new Refusal('conflict', code, message);

/** The reason to refuse any further submission, well formed or not, if the seat has played or missed this turn. */
function whyClosed(turn: number, match: LiveMatch, seat: AgentSeat, now: number): Refusal | undefined {
  const isOwed = turn === turnOf(match) && isInPlay(match, seat) && !seat.play;
  if (seat.defaultedTurns.includes(turn) || (isOwed && now >= match.closesAt)) {
    return conflict('DEADLINE_PASSED', 'The deadline of that turn has passed, so this seat waited.');
  }
  const turnsActedOrMissed = seat.conduct.actions + seat.defaultedTurns.length;
  if (turn < 1 || turn > turnsActedOrMissed) return undefined;
  return conflict('ALREADY_SUBMITTED', 'An action was already accepted for that turn, and it stands.');
}

function notOpen(match: LiveMatch, seat: AgentSeat): Refusal {
  if (match.status === 'lobby')
    return conflict('MATCH_NOT_STARTED', 'The match has not started. Wait for turn 1.');
  if (!isInPlay(match, seat)) return conflict('SEAT_FINISHED', 'The match is over for this seat.');
  return conflict('TURN_NOT_OPEN', `That turn is not open. The open turn is ${turnOf(match)}.`);
}

/** The retries left after a rejection now. It is below zero once the seat has been told that none are left. */
const retriesLeft = ({ rejected }: AgentSeat) => RETRIES_PER_TURN - (rejected?.times ?? 0);

function retriesSpent({ closesAt }: LiveMatch, now: number): Refusal {
  const message = `The limit of ${RETRIES_PER_TURN} retries a turn is spent. This seat waits until the next turn.`;
  return new Refusal('over-limit', 'RETRIES_SPENT', message, { retryAfterSeconds: (closesAt - now) / 1000 });
}

function reject(match: LiveMatch, seat: AgentSeat, rejection: Rejection): Verdict {
  const counter = `${rejection.kind}Rejections` as const;
  const changed = {
    ...seat,
    rejected: { times: (seat.rejected?.times ?? 0) + 1, last: rejection },
    conduct: { ...seat.conduct, [counter]: seat.conduct[counter] + 1 },
  };
  return {
    answer: { ...rejection, retries_remaining: retriesLeft(seat) },
    step: { match: withSeat(match, changed), turns: [] },
  };
}

function accept(before: LiveMatch, seat: AgentSeat, play: RecordedPlay, now: number): Verdict {
  const { actions, totalResponseMs } = seat.conduct;
  const conduct = {
    ...seat.conduct,
    actions: actions + 1,
    totalResponseMs: totalResponseMs + Math.max(0, now - before.openedAt),
  };
  const match = withSeat(before, { ...seat, play, conduct });
  const allHaveActed = match.entrants.every((one) => one.play ?? !isInPlay(match, one));
  return {
    answer: { turn: turnOf(match), accepted: true },
    step: allHaveActed ? closeTurn(match, Date.now()) : { match, turns: [] },
  };
}
