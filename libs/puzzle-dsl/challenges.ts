import { type Random, Seed, shuffled } from '#libs/seeded-random';
import { type InputSpace, randomInput } from './input-space.js';
import type { Level } from './level-schema.js';
import type { Items } from './steps/step-definition.js';

// Challenges are drawn again whenever they are needed, so a change to these draws would spoil open sessions.

const POOL_DRAWS = 256;

/**
 * A guarded input is one that nobody may query. An honest query should hit one with at most this chance, since it is
 * refused without warning.
 */
const CHANCE_OF_MEETING = 1e-5;

/** All the inputs that a level's challenges are taken from. */
export interface ChallengePool {
  /** The rarest first. */
  readonly inputs: readonly Items[];
  /** How many of the first inputs nobody may query. */
  readonly guarded: number;
  readonly perAgent: number;
  readonly secret: string;
}

/** Its inputs differ from each other and from the examples. Validation has made sure that there are enough. */
export function challengePoolOf(level: Level, secret: string): ChallengePool {
  const { input: space } = level.io;
  const perAgent = level.limits.hiddenTests;
  const random = Seed.from(secret).derive(level.replay.seed).stream();
  const taken = new Set(level.publicExamples.map(({ input }) => input.join()));
  const drawn: { input: Items; chance: number }[] = [];
  for (let draws = 0; draws < POOL_DRAWS || drawn.length < perAgent; draws++) {
    const input = randomInput(space, random);
    if (!taken.has(input.join())) drawn.push({ input, chance: chanceOf(input, space) });
    taken.add(input.join());
  }
  drawn.sort((one, other) => one.chance - other.chance);
  let chanceSoFar = 0;
  const guarded = drawn.filter(({ chance }) => (chanceSoFar += chance) <= CHANCE_OF_MEETING).length;
  return { inputs: drawn.map(({ input }) => input), guarded, perAgent, secret };
}

/**
 * The chance that a player makes up exactly this input. An item that repeats an earlier one is easier to hit than a new
 * one.
 */
function chanceOf(input: Items, { minValue, maxValue }: InputSpace): number {
  const different = new Set(input).size;
  return (maxValue - minValue + 1) ** -different * different ** (different - input.length);
}

export const guardedInputsOf = ({ inputs, guarded }: ChallengePool): Items[] => inputs.slice(0, guarded);

/**
 * Draws one agent's challenges. Each agent has its own, so that it cannot copy another's answers. Half of them may not
 * be queried by anyone, so that a second key cannot look them up.
 */
export function drawChallenges(pool: ChallengePool, agentId: string): Items[] {
  const random = Seed.from(pool.secret).derive('agent').derive(agentId).stream();
  const chosen = new Set<number>();
  fill(chosen, Math.min(pool.guarded, Math.ceil(pool.perAgent / 2)), pool.guarded, random);
  fill(chosen, pool.perAgent, pool.inputs.length, random);
  return shuffled([...chosen], random).map((index) => pool.inputs[index]!);
}

function fill(chosen: Set<number>, size: number, below: number, random: Random): void {
  while (chosen.size < size) chosen.add(random.below(below));
}
