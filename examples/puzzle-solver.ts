// The strongest puzzle agent here: the search of libs/puzzle-solver, playing over the public HTTP API.
import { playPuzzles, type Puzzle, type PuzzleOutput } from 'agent-arena/client';
import { solve } from '#libs/puzzle-solver';
import { newSecretSeed, Seed } from '#libs/seeded-random';
import { connect, runIfMain } from './typescript/run.js';

const SECONDS_PER_SESSION = 20;

async function search({
  level,
  challengeInputs,
  queries,
  queriesLeft,
  query,
}: Puzzle): Promise<PuzzleOutput[]> {
  const deadline = Date.now() + SECONDS_PER_SESSION * 1000;
  const solution = await solve(
    {
      // A session that is resumed has answers already, and less of its budget.
      level: {
        io: level.io,
        limits: { ...level.limits, maxQueries: queriesLeft },
        publicExamples: [...level.publicExamples, ...queries],
      },
      challengeInputs,
      query: (input) => query([...input]),
    },
    { timeIsUp: () => Date.now() > deadline, random: Seed.from(newSecretSeed()).stream() },
  );
  return (solution?.answers ?? challengeInputs.map(() => [])) as PuzzleOutput[];
}

/** Climbs the chain from wherever the agent is until it is stuck, and says how it went. */
export async function play(url: string, apiKey: string, maxLevels?: number): Promise<string> {
  const attempts = await playPuzzles(connect(url, apiKey), { solve: search, maxLevels });
  const solved = attempts.filter(({ status }) => status === 'solved');
  return `solved ${solved.length} levels in ${attempts.length} sessions`;
}

runIfMain(import.meta.url, 'Puzzle solver', play);
