import type { Game } from '#libs/game';
import { GAME_NAMES, gameNamed } from '#libs/games';
import { AGENT_LIMIT_RANGES, type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { newSecretSeed } from '#libs/seeded-random';
import { SetupError } from '../../platform/config/setup-error.js';
import type { SharedOptions } from './shared-options.js';

/** Long enough that two runs never share their cards, and short enough to type again. */
const SEED_LENGTH = 12;

export const newSeed = (): string => newSecretSeed().slice(0, SEED_LENGTH);

export function requireGame(name: string): Game {
  if (GAME_NAMES.some((known) => known === name)) return gameNamed(name);
  throw new SetupError(`There is no game "${name}". The games are: ${GAME_NAMES.join(', ')}.`);
}

export function requireWithin(flag: string, value: number, minimum: number, maximum: number): void {
  if (value < minimum || value > maximum)
    throw new SetupError(`${flag} must be from ${minimum} to ${maximum}.`);
}

export function limitsOf(
  options: Pick<SharedOptions, 'decideTimeoutMs'>,
  earlier = DEFAULT_AGENT_LIMITS,
): AgentLimits {
  const { decideTimeoutMs = earlier.decideTimeoutMs } = options;
  const { minimum, maximum } = AGENT_LIMIT_RANGES.decideTimeoutMs;
  requireWithin('--decide-timeout-ms', decideTimeoutMs, minimum, maximum);
  return { ...earlier, decideTimeoutMs };
}

export function requireOnlyLocalOptions({ trusted, maxUsd, concurrency }: SharedOptions): void {
  const flags = { '--trusted': trusted, '--max-usd': maxUsd, '--concurrency': concurrency };
  const [flag] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (flag)
    throw new SetupError(`${flag} is for a run on this machine. An arena has its own isolation and quotas.`);
}
