import { DEFAULT_STAKES, MAX_PLAYERS } from '#libs/holdem';
import {
  DEFAULT_DEALS,
  type EvaluationStakes,
  faultInStakes,
  MAX_DEALS,
  MIN_DEALS,
  type Plan,
} from '#libs/holdem-evaluation';
import { AGENT_LIMIT_RANGES, type AgentLimits, DEFAULT_AGENT_LIMITS } from '#libs/sandbox';
import { newSecretSeed } from '#libs/seeded-random';
import { SetupError } from '../../platform/config/setup-error.js';
import { type Contender, readContender } from './contender.js';

/** Long enough that two runs never share their cards, and short enough to type again. */
const SEED_LENGTH = 12;

export interface EvalOptions extends Partial<EvaluationStakes> {
  against: string;
  field?: string[];
  deals?: number;
  seed?: string;
  decideTimeoutMs?: number;
  json?: boolean;
  url?: string;
  key?: string;
}

export interface EvalOrder {
  readonly plan: Plan;
  /** In the order of the plan's names. */
  readonly contenders: readonly Contender[];
  readonly limits: AgentLimits;
}

export function orderOf(candidate: string, options: EvalOptions): EvalOrder {
  const {
    against,
    field = [],
    deals = DEFAULT_DEALS,
    seed = newSecretSeed().slice(0, SEED_LENGTH),
  } = options;
  const { startingStack, smallBlind, bigBlind, ante } = { ...DEFAULT_STAKES, ...options };
  const { decideTimeoutMs = DEFAULT_AGENT_LIMITS.decideTimeoutMs } = options;
  const stakes = { startingStack, smallBlind, bigBlind, ante };
  const stakesFault = faultInStakes(stakes);
  if (stakesFault) throw new SetupError(stakesFault);
  if (field.length >= MAX_PLAYERS) throw new SetupError(`--field takes ${MAX_PLAYERS - 1} players at most.`);
  requireWithin('--deals', deals, { minimum: MIN_DEALS, maximum: MAX_DEALS });
  requireWithin('--decide-timeout-ms', decideTimeoutMs, AGENT_LIMIT_RANGES.decideTimeoutMs);

  const names = [candidate, against, ...field];
  return {
    plan: { names, stakes, deals, seed },
    contenders: names.map(readContender),
    limits: { ...DEFAULT_AGENT_LIMITS, decideTimeoutMs },
  };
}

function requireWithin(
  flag: string,
  value: number,
  { minimum, maximum }: { minimum: number; maximum: number },
): void {
  if (value < minimum || value > maximum)
    throw new SetupError(`${flag} must be from ${minimum} to ${maximum}.`);
}
