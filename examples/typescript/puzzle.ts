import type { Items, PublicLevel, PuzzleOutput } from '#libs/puzzle-dsl';
import { solve } from '#libs/puzzle-solver';
import { newSecretSeed, Seed } from '#libs/seeded-random';

const LEVELS_TO_PLAY = 10;
const SECONDS_PER_LEVEL = 10;
const TRIES_PER_LEVEL = 2;

interface Session {
  id: string;
  level: PublicLevel;
  challengeInputs: Items[];
}

interface Progress {
  chain: { totalLevels: number; completedLevels: number; atFrontier: boolean };
}

type Call = <Answer>(path: string, body?: object) => Promise<Answer>;

function callerOf(url: string, apiKey: string): Call {
  return async <Answer>(path: string, body?: object) => {
    const response = await fetch(`${url}${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };
}

/** One session: the solver searches for pipelines that fit, and asks the queries that tell them apart. */
async function attemptLevel(call: Call): Promise<{ correct: boolean; queries: number }> {
  const { session } = await call<{ session: Session }>('/api/sessions', {});
  let queries = 0;
  const query = async (input: Items) => {
    queries++;
    return (await call<{ output: PuzzleOutput }>(`/api/sessions/${session.id}/query`, { input })).output;
  };
  const deadline = Date.now() + SECONDS_PER_LEVEL * 1000;
  const solution = await solve(
    { level: session.level, challengeInputs: session.challengeInputs, query },
    { timeIsUp: () => Date.now() > deadline, random: Seed.from(newSecretSeed()).stream() },
  );
  if (!solution) return { correct: false, queries };
  const { answers } = solution;
  const { correct } = await call<{ correct: boolean }>(`/api/sessions/${session.id}/submit`, { answers });
  return { correct, queries };
}

/** Climbs the chain from wherever the agent is, and says in one line how it went. */
export async function play(url: string, apiKey: string): Promise<string> {
  const call = callerOf(url, apiKey);
  let { chain } = await call<Progress>('/api/progress');
  let [solved, queries, misses] = [0, 0, 0];
  while (!chain.atFrontier && solved < LEVELS_TO_PLAY && misses < TRIES_PER_LEVEL) {
    const attempt = await attemptLevel(call);
    queries += attempt.queries;
    solved += attempt.correct ? 1 : 0;
    misses = attempt.correct ? 0 : misses + 1;
    ({ chain } = await call<Progress>('/api/progress'));
  }
  return `solved ${solved} levels with ${queries} queries, and has ${chain.completedLevels} of ${chain.totalLevels} behind it`;
}
