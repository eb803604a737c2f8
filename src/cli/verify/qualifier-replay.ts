import { FLOOR, isOver, type Match, placings, replayMatch, RULES, WAIT } from '#libs/qualifier-kernel';
import { seedCommitment } from '#libs/seeded-random';
import { z } from 'zod';
import {
  type QualifierReplay,
  REPLAY_FORMAT,
  replaySchema,
} from '../../games/qualifier-door/history/history-schemas.js';
import { kernelTurnsOf } from '../../games/qualifier-door/history/public-views.js';
import { Difference, type Findings, requireKnownVersion, requireSame, requireShape } from './difference.js';

/** Only the fields that play starts from are validated here. The rest are compared with the result of playing again. */
const outsetSchema = replaySchema
  .pick({ seed: true, salt: true, turns: true })
  .extend({ match_id: z.uuid(), frames: z.array(z.unknown()) });

type Turns = QualifierReplay['turns'];

/**
 * The rules treat a missing play as a wait, but the arena records a play for every contestant who is still in, so one
 * is required.
 */
function requireWholeTurn({ turn, plays }: Turns[number], number: number, standing: number[]): void {
  const place = `turn ${number}`;
  requireSame({ turn }, { turn: number }, place);
  const absent = standing.find((id) => !plays.some(({ contestant }) => contestant === id));
  if (absent) throw new Difference(place, `contestant ${absent} has no play.`);
  for (const [index, play] of plays.entries()) {
    if (play.missed || play.forfeit)
      requireSame(play, { missed: true, action: WAIT }, `${place}, plays[${index}]`);
  }
}

function playTurns(seed: string, rulesVersion: number, turns: Turns, frames: unknown[]): Match {
  const replayed = replayMatch(seed, kernelTurnsOf(turns), rulesVersion);
  if (!replayed.ok) {
    // An action that was changed to another legal one shows in its own turn, before it makes a later one illegal.
    playTurns(seed, rulesVersion, turns.slice(0, replayed.turn - 1), frames);
    throw new Difference(`turn ${replayed.turn}`, replayed.problem);
  }
  for (const [number, frame] of replayed.frames.entries()) {
    const standing = replayed.frames[number - 1]?.contestants.filter(({ standing }) => standing);
    if (standing)
      requireWholeTurn(
        turns[number - 1]!,
        number,
        standing.map(({ id }) => id),
      );
    requireSame(frames[number], frame, `frame of turn ${number}`);
  }
  return replayed.match;
}

export function verifyQualifierReplay(replay: Record<string, unknown>): Findings {
  requireKnownVersion('format', replay.format, REPLAY_FORMAT);
  const rulesVersion = requireKnownVersion('rules_version', replay.rules_version, ...RULES.keys());
  const { match_id, seed, salt, turns, frames } = requireShape(replay, outsetSchema);
  const seedHash = seedCommitment(seed, salt);
  requireSame(replay, { seed_hash: seedHash, floor: FLOOR });

  const match = playTurns(seed, rulesVersion, turns, frames);
  const isFinished = isOver(match);
  const placed = isFinished ? placings(match) : [];
  requireSame(frames.length, turns.length + 1, 'the number of frames');
  requireSame(replay, {
    turns_played: turns.length,
    status: isFinished ? 'finished' : 'aborted',
    placings: placed,
  });
  // Plays and placings name a player by these numbers. A match aborted in its lobby may have had fewer seats.
  if (turns.length > 0)
    requireSame(replay, { seats: match.contestants.map(({ id }) => ({ contestant: id })) });
  const places = placed.toSorted((one, other) => one.contestant - other.contestant).map(({ place }) => place);
  return [
    ['Qualifier match', match_id],
    ['Turns', `${turns.length}${isFinished ? '' : ', then aborted'}`],
    ['Place by seat', places.join(', ') || 'none'],
    ['Seed hash', seedHash],
  ];
}
