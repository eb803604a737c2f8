import type { Failure } from '#libs/models';
import { PlayFailed, PlayPaused } from '#libs/players';

const USUAL_PAUSE_MS = 30_000;
const SHORTEST_PAUSE_MS = 1000;

/** Why a model gave no reply. Play pauses on these, and a seat loses a decision only to a limit that its match has set. */
export const OUTAGE_KINDS = ['provider-timeout', 'provider-rate-limit', 'provider-error', 'budget'] as const;

export type OutageKind = (typeof OUTAGE_KINDS)[number];

export function outageKindOf({ kind }: Failure): OutageKind {
  if (kind === 'rate-limit') return 'provider-rate-limit';
  return kind === 'timeout' ? 'provider-timeout' : 'provider-error';
}

export function pauseFor(
  reason: OutageKind,
  message: string,
  retryAfterMs: number | null = null,
): PlayPaused {
  const pauseMs = retryAfterMs ? Math.max(retryAfterMs, SHORTEST_PAUSE_MS) : USUAL_PAUSE_MS;
  return new PlayPaused(reason, message, new Date(Date.now() + pauseMs));
}

/** A provider's trouble never costs a player its decision: play waits for it to pass, or stops if it cannot. */
export function interruptionFor(failure: Failure): PlayPaused | PlayFailed {
  const { kind, isTemporary, message, retryAfterMs } = failure;
  return isTemporary ? pauseFor(outageKindOf(failure), message, retryAfterMs) : new PlayFailed(kind, message);
}
