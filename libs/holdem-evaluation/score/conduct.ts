export const SIDES = ['candidate', 'baseline', 'field'] as const;

export type Side = (typeof SIDES)[number];

export const sideOf = (entrant: number): Side => SIDES[entrant] ?? 'field';

export interface Fault {
  readonly kind: string;
  readonly message: string;
  readonly line?: number;
}

export interface ModelUse {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Null if any part of it is not known. */
  readonly costUsd: number | null;
}

/** How reliably a side played, and what it cost. */
export interface Conduct {
  decisions: number;
  readonly faults: Record<string, number>;
  /** The first of each kind. */
  readonly firstFaults: (Fault & { readonly deal: number })[];
  model: ModelUse;
}

export const NO_MODEL_USE: ModelUse = { calls: 0, inputTokens: 0, outputTokens: 0, costUsd: 0 };

export const emptyConduct = (): Conduct => ({
  decisions: 0,
  faults: {},
  firstFaults: [],
  model: NO_MODEL_USE,
});

export function addModelUse(total: ModelUse, more: ModelUse, times = 1): ModelUse {
  return {
    calls: total.calls + times * more.calls,
    inputTokens: total.inputTokens + times * more.inputTokens,
    outputTokens: total.outputTokens + times * more.outputTokens,
    costUsd: total.costUsd === null || more.costUsd === null ? null : total.costUsd + times * more.costUsd,
  };
}

export function countDecision(conduct: Conduct, deal: number, fault: Fault | undefined): void {
  conduct.decisions++;
  if (!fault) return;
  const earlier = conduct.faults[fault.kind] ?? 0;
  conduct.faults[fault.kind] = earlier + 1;
  if (earlier === 0) conduct.firstFaults.push({ ...fault, deal });
}

/** `parts` are in the order of their deals. */
export function mergeConduct(parts: readonly Conduct[]): Conduct {
  const total = emptyConduct();
  for (const { decisions, faults, firstFaults, model } of parts) {
    total.decisions += decisions;
    total.model = addModelUse(total.model, model);
    total.firstFaults.push(...firstFaults.filter(({ kind }) => !(kind in total.faults)));
    for (const [kind, count] of Object.entries(faults))
      total.faults[kind] = (total.faults[kind] ?? 0) + count;
  }
  return total;
}
