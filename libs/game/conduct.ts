import { addModelUse, type ModelUse, NO_MODEL_USE } from './model-use.js';
import type { Choice, Fault } from './player.js';

/** The limit for one player in a whole run. Each episode also has its own limit, `logMaxLines`. */
export const MOST_LOG_LINES = 1000;

/** A stored format: how reliably a player played, what it printed and what it cost. */
export interface Conduct {
  decisions: number;
  readonly faults: Record<string, number>;
  /** The first of each kind. */
  readonly firstFaults: (Fault & { readonly observation: number })[];
  readonly logs: { readonly observation: number; readonly text: string }[];
  model: ModelUse;
}

export const emptyConduct = (): Conduct => ({
  decisions: 0,
  faults: {},
  firstFaults: [],
  logs: [],
  model: NO_MODEL_USE,
});

export function countDecision(
  conduct: Conduct,
  observation: number,
  { fault, logs, model }: Choice<unknown>,
): void {
  conduct.decisions++;
  if (logs) for (const text of logs) conduct.logs.push({ observation, text });
  if (model) conduct.model = addModelUse(conduct.model, model);
  if (!fault) return;
  const earlier = conduct.faults[fault.kind] ?? 0;
  conduct.faults[fault.kind] = earlier + 1;
  if (earlier === 0) conduct.firstFaults.push({ ...fault, observation });
}

const inOrder = (one: { observation: number }, other: { observation: number }) =>
  one.observation - other.observation;

export function mergeConduct(parts: readonly Conduct[]): Conduct {
  const total = emptyConduct();
  for (const { decisions, faults, model } of parts) {
    total.decisions += decisions;
    total.model = addModelUse(total.model, model);
    for (const [kind, count] of Object.entries(faults))
      total.faults[kind] = (total.faults[kind] ?? 0) + count;
  }
  for (const fault of parts.flatMap(({ firstFaults }) => firstFaults).sort(inOrder)) {
    if (total.firstFaults.every(({ kind }) => kind !== fault.kind)) total.firstFaults.push(fault);
  }
  const logs = parts.flatMap((part) => part.logs).sort(inOrder);
  return { ...total, logs: logs.slice(0, MOST_LOG_LINES) };
}

export const faultCount = ({ faults }: Pick<Conduct, 'faults'>): number =>
  Object.values(faults).reduce((sum, count) => sum + count, 0);

/** Such a player's score would be that of the game's fallback, and would say nothing about the player. */
export const failedEveryDecision = (conduct: Conduct): boolean =>
  conduct.decisions > 0 && faultCount(conduct) === conduct.decisions;
