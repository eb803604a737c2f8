import { sitsOut } from '#libs/players';
import { type HostedState, newHostedState } from './hosted-state.js';
import type { SeatReport } from './seat-report.dto.js';

const MICRODOLLARS = 1e6;

/** A seat's totals for its match. They hold nothing of its cards or its memory. */
export function reportOf(state: HostedState | null): SeatReport {
  const { decisions, faults, agent, runningMs, model } = state ?? newHostedState();
  return {
    decisions,
    faults,
    sittingOut: agent !== undefined && sitsOut(agent),
    runningMs: Math.round(runningMs),
    model: { ...model, costUsd: model.costUsd && Math.round(model.costUsd * MICRODOLLARS) / MICRODOLLARS },
  };
}
