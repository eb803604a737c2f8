import { type ArenaClient, onlyOnce, type Schemas } from './arena-client.js';
import { ArenaError, dataOf, isRefusal } from './arena-error.js';

type Session = Schemas['PuzzleSession'];

/** Integers, or `[value, count]` pairs. */
export type PuzzleOutput = Schemas['OracleAnswer']['output'];

export interface Puzzle {
  level: Session['level'];
  challengeInputs: number[][];
  /** What this session has asked so far, before a restart too. `query` adds to it. */
  queries: Schemas['OracleAnswer'][];
  /** `query` keeps it up to date. */
  queriesLeft: number;
  /** Asks what the hidden rule makes of an input. */
  query: (input: number[]) => Promise<PuzzleOutput>;
}

export interface PuzzleOptions {
  /** Gives one output for each challenge input. */
  solve: (puzzle: Puzzle) => PuzzleOutput[] | Promise<PuzzleOutput[]>;
  /** Stops after solving this many. The default is the whole chain. */
  maxLevels?: number;
  /** Stops after this many sessions in a row on one level without a solve. The default is 3. */
  maxTries?: number;
  /** Whether the agent's open session is played instead of a new one. The default is true. */
  resume?: boolean;
  signal?: AbortSignal;
}

export interface PuzzleAttempt {
  position: number;
  status: 'solved' | 'failed' | 'expired';
  queriesUsed: number;
}

// The casts in this file restore the pairs, which openapi-fetch widens to arrays of any length.

async function heldSession(arena: ArenaClient, signal?: AbortSignal): Promise<Session | null> {
  return dataOf(await arena.GET('/api/sessions/current', { signal })).session as Session | null;
}

async function openSession(arena: ArenaClient, signal?: AbortSignal): Promise<Session | null> {
  const answer = await arena.POST('/api/sessions', { params: onlyOnce(), body: {}, signal });
  return isRefusal(answer, 'CHAIN_FRONTIER_REACHED') ? null : (dataOf(answer).session as Session);
}

async function attempt(
  arena: ArenaClient,
  session: Session,
  { solve, signal }: PuzzleOptions,
): Promise<PuzzleAttempt> {
  const { level, challengeInputs, queries, queryBudget, position } = session;
  const params = { path: { sessionId: session.id } };
  const puzzle: Puzzle = {
    level,
    challengeInputs,
    queries,
    queriesLeft: queryBudget.remaining,
    async query(input) {
      const answer = dataOf(
        await arena.POST('/api/sessions/{sessionId}/query', { params, body: { input }, signal }),
      );
      const output = answer.output as PuzzleOutput;
      puzzle.queriesLeft = Math.min(puzzle.queriesLeft, answer.queryBudget.remaining);
      if (!queries.some((asked) => String(asked.input) === String(input))) {
        queries.push({ input: [...input], output });
      }
      return output;
    },
  };
  const ended = (status: PuzzleAttempt['status']) => ({
    position,
    status,
    queriesUsed: queryBudget.limit - puzzle.queriesLeft,
  });

  try {
    const body = { answers: await solve(puzzle) };
    return ended(
      dataOf(await arena.POST('/api/sessions/{sessionId}/submit', { params, body, signal })).status,
    );
  } catch (error) {
    if (!(error instanceof ArenaError)) throw error;
    if (error.code === 'SESSION_EXPIRED') return ended('expired');
    if (error.code !== 'SESSION_FINISHED') throw error;
    // The first attempt at submitting arrived and its answer did not. The refusal repeats the verdict.
    const { details } = (error.body as Schemas['ErrorEnvelope']).error;
    return ended((details as Pick<PuzzleAttempt, 'status'>).status);
  }
}

/** Climbs the chain from wherever the agent is, and gives an entry for each session. */
export async function playPuzzles(arena: ArenaClient, options: PuzzleOptions): Promise<PuzzleAttempt[]> {
  const { maxLevels = Infinity, maxTries = 3, resume = true, signal } = options;
  const attempts: PuzzleAttempt[] = [];
  let held = resume ? await heldSession(arena, signal) : null;
  for (let solved = 0, misses = 0; solved < maxLevels && misses < maxTries; held = null) {
    const session = held ?? (await openSession(arena, signal));
    if (!session) break;
    if (session.position !== attempts.at(-1)?.position) misses = 0;
    const result = await attempt(arena, session, options);
    attempts.push(result);
    if (result.status === 'solved') [solved, misses] = [solved + 1, 0];
    else misses++;
  }
  return attempts;
}
