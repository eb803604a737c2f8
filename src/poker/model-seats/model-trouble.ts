import type { Failure } from '#libs/models';
import type { OutageKind } from '../hosted-seats/hosted-state.js';
import { SeatFailed } from '../hosted-seats/seat-failed.js';
import { SeatPaused } from '../hosted-seats/seat-paused.js';

const USUAL_PAUSE_MS = 30_000;
const SHORTEST_PAUSE_MS = 1000;

export function outageKindOf({ kind }: Failure): OutageKind {
  if (kind === 'rate-limit') return 'provider-rate-limit';
  return kind === 'timeout' ? 'provider-timeout' : 'provider-error';
}

export function pauseFor(
  reason: OutageKind,
  message: string,
  retryAfterMs: number | null = null,
): SeatPaused {
  const pauseMs = retryAfterMs ? Math.max(retryAfterMs, SHORTEST_PAUSE_MS) : USUAL_PAUSE_MS;
  return new SeatPaused(reason, message, new Date(Date.now() + pauseMs));
}

/** A provider's trouble never costs a seat its decision: play waits for it to pass, or stops if it cannot. */
export function interruptionFor(failure: Failure): SeatPaused | SeatFailed {
  const { kind, isTemporary, message, retryAfterMs } = failure;
  return isTemporary ? pauseFor(outageKindOf(failure), message, retryAfterMs) : new SeatFailed(kind, message);
}

export const tooSlowMessage = (timeoutMs: number): string =>
  `The model did not answer within the llmTimeoutMs of ${timeoutMs} ms.`;
